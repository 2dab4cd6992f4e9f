import { agentTools } from './agents';
import { deepTools } from './deep';
import { fileTools } from './files';
import { graphTools } from './graph';
import { historyTools } from './history';
import { repoTools } from './repos';
import { searchTools } from './search';
import { siteTools } from './site';
import { sourceTools } from './sources';
import { storageTools } from './storage';

export const TOOLS = {
  ...repoTools,
  ...sourceTools,
  ...searchTools,
  ...fileTools,
  ...graphTools,
  ...siteTools,
  ...agentTools,
  ...historyTools,
  ...storageTools,
  ...deepTools,
};
