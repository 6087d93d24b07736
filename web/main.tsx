import { render } from 'preact';
import { App } from './shell/App.tsx';
import { recoverFromDeployments } from './shell/deployment.ts';
import { ignoreStrayTaps } from './shell/double-tap.ts';
import { keepForOffline } from './shell/offline.ts';
import './styles/tokens.css';
import './styles/base.css';

recoverFromDeployments();
ignoreStrayTaps();
render(<App />, document.getElementById('app') as HTMLElement);
keepForOffline();
