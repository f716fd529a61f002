#pragma once

#include "editor/plan/open_plan.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QMenu;

namespace yendor {

class GraphView;

/// The middle of the Levels tab while it shows the graph: the tools, the graph, and a look at one level.
class PlanPage : public QWidget {
    Q_OBJECT

public:
    PlanPage(OpenPlan& plan, QWidget& workspace);

    QMenu* menu() const { return menu_; }
    /// For the status line: what is there, and what can be done next.
    QStringList counts() const;
    QString hint() const;

Q_SIGNALS:
    /// A command needs the graph in view.
    void wanted();
    void formAsked();
    void refused(const QString& why);
    void hintChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void buildMenu(QWidget& workspace);
    QWidget* buildToolbar();
    void refresh();
    void shareRoom();
    void chooseWayfarer(int index);

    OpenPlan* plan_;
    GraphView* view_;
    QMenu* menu_;
    QComboBox* wayfarer_;
    QLineEdit* seed_;
};

} // namespace yendor
