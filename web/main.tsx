import { render } from 'preact';
import { App } from './shell/App.tsx';
import { keepForOffline } from './shell/offline.ts';
import './styles/tokens.css';
import './styles/base.css';

render(<App />, document.getElementById('app') as HTMLElement);
keepForOffline();
