// The entry of the script that runs in each of the app's workers.
import { queueSocketMessages } from './sockets';

queueSocketMessages();
