#pragma once

#include <QDialog>

/// Tab goes through a window as it is laid out. Qt's own order is that in which widgets were made, and it can
/// be caught in a loop by any panel that has a focus proxy.
namespace yendor {

/// For a window's `focusNextPrevChild`. It scrolls the control into view.
bool tabThrough(QWidget& window, bool forward);

class OrderedDialog : public QDialog {
public:
    using QDialog::QDialog;

protected:
    bool focusNextPrevChild(bool next) override { return tabThrough(*this, next); }
};

} // namespace yendor
