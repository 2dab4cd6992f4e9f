import { fileTools } from './files';
import { repoTools } from './repos';
import { searchTools } from './search';
import { sourceTools } from './sources';

export const TOOLS = {
  ...repoTools,
  ...sourceTools,
  ...searchTools,
  ...fileTools,
};
