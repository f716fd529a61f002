#pragma once

#include "editor/levels/level_canvas.h"

class QAction;
class QActionGroup;
class QMenu;

namespace yendor {

struct ToolWord {
    Tool tool;
    const char* entry; ///< In the menu. Without its `&`, it names the action.
    Qt::Key key;
    const char* hint;
};

/// In the order of Tool.
std::span<const ToolWord> toolWords();

/// What can be done to the open level, as menus.
class LevelCommands : public QObject {
    Q_OBJECT

public:
    /// Keys that other widgets have a use for, such as letters, work only on `canvas`.
    LevelCommands(OpenLevel& level, Pen& pen, QWidget& workspace, LevelCanvas& canvas);

    QList<QMenu*> menus() const { return {edit_, tools_, levels_, view_}; }
    QMenu& viewMenu() const { return *view_; }
    /// By its object's name.
    QAction* action(const char* name) const;
    QAction* action(Tool tool) const;
    /// Opens the first of some levels that have come in.
    void receive(const std::vector<LevelPlanId>& levels);

Q_SIGNALS:
    void playFromCursorAsked();
    /// The level has this line in the dungeon plan.
    void placed(yendor::StretchId stretch);
    /// A level has been made or chosen, and the user will want to draw on it.
    void levelReady();

private:
    enum class Scope : std::uint8_t { Always, Level, Canvas };

    QAction* add(QMenu* menu, Scope scope, const char* name, const QString& text, const QKeySequence& key,
                 const std::function<void()>& act);
    void buildEditMenu();
    void buildToolsMenu();
    void buildLevelMenu();
    void buildViewMenu();

    void paste();
    void makeVault();
    void place();
    void step(int levels);

    OpenLevel* level_;
    Pen* pen_;
    QWidget* workspace_;
    LevelCanvas* canvas_;
    QMenu* edit_;
    QMenu* tools_;
    QMenu* levels_;
    QMenu* view_;
    QActionGroup* toolGroup_;
};

} // namespace yendor
