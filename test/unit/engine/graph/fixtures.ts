/** One Go package, whose files do not import each other. */
export const ROUTER = {
  'go.mod': 'module example.test/web\n',
  'engine.go': `package web

type Engine struct {
	root *node
	sink Sink
}

// ServeHTTP answers one request.
func (engine *Engine) ServeHTTP(path string) {
	context := &Context{path: path}
	engine.handleRequest(context)
}

func (engine *Engine) handleRequest(context *Context) {
	found := engine.root.getValue(context.path)
	if found == nil {
		context.AbortWithStatus(404)
	}
	engine.sink.Record(context.path, context.Status())
}
`,
  'tree.go': `package web

type node struct {
	prefix   string
	children []*node
}

func (n *node) getValue(path string) *node {
	for _, child := range n.children {
		if child.prefix == path {
			return child.getValue(path)
		}
	}
	return nil
}
`,
  'context.go': `package web

type Context struct {
	path    string
	status  int
	aborted bool
}

func (c *Context) Status() int { return c.status }

// AbortWithStatus stops the chain. It sets the status.
func (c *Context) AbortWithStatus(
	code int,
) {
	c.aborted = c.status != code
	c.status = code
}
`,
  'auth.go': `package web

func BasicAuth(allowed bool) func(*Context) {
	return func(c *Context) {
		if !allowed {
			c.AbortWithStatus(401)
		}
		c.AbortWithStatus(403)
	}
}
`,
  'sink.go': `package web

type Sink interface {
	Record(path string, status int)
}

type FileSink struct{ lines []string }

func (sink *FileSink) Record(path string, status int) {
	sink.lines = append(sink.lines, path)
	sink.rotate()
}

func (sink *FileSink) rotate() { sink.lines = nil }
`,
  'engine_test.go': `package web

func TestServe(t *T) { new(Engine).ServeHTTP("/") }

func TestAbort(t *T) { new(Context).AbortWithStatus(500) }
`,
};

export const APP = {
  'shop/__init__.py': '',
  'shop/app.py': `from .sessions import Sessions


class App:
    def __init__(self):
        self.sessions = Sessions()

    def wsgi_app(self, environ):
        """The entry for a server."""
        try:
            return self.full_dispatch_request(environ)
        finally:
            self.log(environ.path, environ.method)

    def full_dispatch_request(self, request):
        """Dispatches the request, with the hooks around it."""
        self.preprocess(request)
        return self.dispatch_request(request)

    def preprocess(self, request):
        for hook in self.hooks:
            self.results.append(hook(request, self.config, self.debug))

    def dispatch_request(self, request):
        """Finds the view of the request, and calls it."""
        view = self.views.lookup(request.rule, self.default_view)
        return view(request, self.config)

    def log(self, path, method):
        pass
`,
  'shop/sessions.py': `class Sessions:
    def save_session(self, session, response):
        """Writes the session to a signed cookie."""
        response.set_cookie(self.cookie_name, self.sign(session), self.domain)

    def sign(self, data):
        return self.signer.signature(data, self.secret, self.salt)

    def expire_session(self, session, database):
        """Deletes the session from the database when it is too old."""
        database.delete(self.table, self.oldest(session), self.batch)

    def oldest(self, data):
        return self.clock.before(data, self.lifetime, self.slack)
`,
  'shop/uploads.py': `def store_upload(upload, database):
    """Writes an upload to the database, and deletes it when it is too old."""
    database.insert(compress(upload), upload_table, upload_batch)


def compress(upload):
    return codec.deflate(upload, level, window)
`,
};
