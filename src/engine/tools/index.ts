import { fileTools } from './files';
import { repoTools } from './repos';
import { searchTools } from './search';

export const TOOLS = {
  ...repoTools,
  ...searchTools,
  ...fileTools,
};
