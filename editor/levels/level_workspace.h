#pragma once

#include "editor/frame/pack_editor.h"
#include "editor/levels/pen.h"
#include "editor/plan/open_plan.h"

class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace yendor {

class DungeonForm;
class LevelCanvas;
class LevelCommands;
class LevelForm;
class LevelLists;
class Palette;
class PlanForm;
class PlanPage;
class ProblemsPanel;
class SideForm;
class StatusLine;
struct Tier;

/// The Levels tab: the plan and the palette, the map with its tools or the graph of gates, and the side
/// forms.
class LevelWorkspace : public PackEditor {
    Q_OBJECT

public:
    explicit LevelWorkspace(PackDocument& document);
    ~LevelWorkspace() override;

    QString name() const override { return tr("Levels"); }
    QList<QMenu*> menus() const override;
    /// The open level, a line of the plan or the graph's selection, by which form is in front.
    Place place() const override;
    bool isEditing(const Place& place) const override;
    void goTo(const Place& place) override;
    void import(const std::filesystem::path& path) override;

    OpenLevel& level() { return level_; }
    Pen& pen() { return pen_; }
    OpenPlan& plan() { return plan_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildToolbar();
    QWidget* buildEmptyPage();
    QWidget* buildLeftSide();
    QWidget* buildRightSide();
    void buildLayout();
    void extendViewMenu();
    void connectParts();
    void connectGraph();
    void exposeCanvas();
    void shareRoom();
    bool showsGraph() const;
    void showGraph();
    void showPage();

    SideForm& form() const;
    void showLevel(LevelPlanId id);
    void showTier(const Tier& tier);
    void showStretch(StretchId stretch);
    void returnToMap();
    void describe();

    OpenLevel level_;
    Pen pen_;
    OpenPlan plan_;
    LevelCanvas* canvas_;
    LevelCommands* commands_;
    LevelLists* lists_;
    Palette* palette_;
    LevelForm* levelForm_;
    DungeonForm* dungeonForm_;
    PlanPage* planPage_;
    PlanForm* planForm_;
    ProblemsPanel* problems_;
    StatusLine* status_;
    QStackedWidget* middle_;
    QTabWidget* forms_;
    QSplitter* formSplitter_ = nullptr;
    QWidget* toolbar_ = nullptr;
    QString refusal_; ///< Of the pen or the graph, until it next changes.
};

} // namespace yendor
