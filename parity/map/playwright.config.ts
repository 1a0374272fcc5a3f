// Written by `parity map`, which overwrites it. Remove this line to make it your own.
import { mapConfig } from 'playwright-parity/map';

export default mapConfig({ url: 'http://127.0.0.1:44209' });
