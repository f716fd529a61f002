#pragma once

#include <QMenu>
#include <QWidget>

namespace yendor {

/// One tab of the main window, with its own docks and menus.
class Workspace : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The tab's text.
    virtual QString name() const = 0;
    /// Those that follow File while this workspace is in front.
    virtual QList<QMenu*> menus() const = 0;
    /// Asked before the window closes. A workspace that refuses shows why.
    virtual bool mayClose() = 0;

Q_SIGNALS:
    void menusChanged();
    /// What is open, for the window's title.
    void subjectChanged(const QString& subject);
    /// A few figures to show beside the tabs.
    void detailChanged(const QString& detail);
};

} // namespace yendor
