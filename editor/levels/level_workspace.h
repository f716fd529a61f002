#pragma once

#include "editor/frame/pack_editor.h"
#include "editor/levels/pen.h"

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
class ProblemsPanel;
class SideForm;
class StatusLine;
struct Tier;

/// The Levels tab: the plan and the palette, the map with its tools, and the side forms.
class LevelWorkspace : public PackEditor {
    Q_OBJECT

public:
    explicit LevelWorkspace(PackDocument& document);
    ~LevelWorkspace() override;

    QString name() const override { return "Levels"; }
    QList<QMenu*> menus() const override;
    /// The open level, or while the plan's form is in front, its line of the plan.
    Place place() const override;
    bool isEditing(const Place& place) const override;
    void goTo(const Place& place) override;
    void import(const std::filesystem::path& path) override;

    OpenLevel& level() { return level_; }
    Pen& pen() { return pen_; }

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

    SideForm& form() const;
    void showLevel(LevelPlanId id);
    void showTier(const Tier& tier);
    void showStretch(StretchId stretch);
    void returnToMap();
    void describe();

    OpenLevel level_;
    Pen pen_;
    LevelCanvas* canvas_;
    LevelCommands* commands_;
    LevelLists* lists_;
    Palette* palette_;
    LevelForm* levelForm_;
    DungeonForm* dungeonForm_;
    ProblemsPanel* problems_;
    StatusLine* status_;
    QStackedWidget* middle_;
    QTabWidget* forms_;
    QSplitter* formSplitter_ = nullptr;
    QString refusal_; ///< Of the pen, until it next moves.
};

} // namespace yendor
