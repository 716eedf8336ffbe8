import { Component, type ReactNode } from 'react';
import { showError } from '../base/translation/translate.ts';
import { Button } from './button.tsx';
import { t } from './messages.ts';

interface State {
  readonly failure?: string;
}

/** An error boundary, so that an exception in one panel does not blank the window. */
export class PanelBoundary extends Component<{ readonly children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: showError(error) };
  }

  override render(): ReactNode {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <div className="section" role="alert">
        <p>{t('ui.panelFailed')}</p>
        <p className="quiet selectable">{this.state.failure}</p>
        <div className="row">
          <Button label={t('ui.retry')} onClick={() => this.setState({ failure: undefined })} />
        </div>
      </div>
    );
  }
}
