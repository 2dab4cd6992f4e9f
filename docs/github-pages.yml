# Copy this to .github/workflows/, set DOWSE below, and under Settings > Pages choose GitHub Actions as the source.
name: Publish code search

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

env:
  # Where Dowse's own repository is, at a commit that you trust.
  DOWSE: git+https://git.example/dowse.git#main

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
        with:
          # Co-change reads the last 1,500 commits.
          fetch-depth: 2000
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm install --prefix "$RUNNER_TEMP/dowse" "$DOWSE"
      - run: |
          "$RUNNER_TEMP/dowse/node_modules/.bin/dowse" publish . --out "$RUNNER_TEMP/site" --site-url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
