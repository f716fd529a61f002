#include "editor/levels/level_commands.h"

#include "editor/base/qt_text.h"
#include "editor/frame/commands.h"
#include "editor/frame/dialogs.h"
#include "editor/levels/clipboard.h"
#include "editor/levels/level_dialogs.h"
#include "editor/levels/solve_dialog.h"
#include "editor/transfer/level_transfer.h"
#include "engine/draw/planning.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace yendor {
namespace {

constexpr auto ctrlShift = Qt::CTRL | Qt::SHIFT;

} // namespace

std::span<const ToolWord> toolWords() {
    static constexpr auto tools = std::to_array<ToolWord>({
        {Tool::Brush, QT_TR_NOOP("&Brush"), Qt::Key_B,
         QT_TR_NOOP("Drag, or press Space, to put down the palette’s choice.")},
        {Tool::Line, QT_TR_NOOP("&Line"), Qt::Key_L,
         QT_TR_NOOP("Drag from end to end, or press Space at each.")},
        {Tool::Room, QT_TR_NOOP("&Room"), Qt::Key_R,
         QT_TR_NOOP("Drag from corner to corner, or press Space at each.")},
        {Tool::Corridor, QT_TR_NOOP("&Corridor"), Qt::Key_C,
         QT_TR_NOOP("Drag from one room into another. It finds its way and makes its doors.")},
        {Tool::Fill, QT_TR_NOOP("&Fill"), Qt::Key_F,
         QT_TR_NOOP("Click, or press Space, to fill a patch of one terrain.")},
        {Tool::Erase, QT_TR_NOOP("&Erase"), Qt::Key_E,
         QT_TR_NOOP("A stroke that begins on a thing erases only things.")},
        {Tool::Pick, QT_TR_NOOP("&Pick"), Qt::Key_P,
         QT_TR_NOOP("Click to draw with what is there. A right click always does.")},
        {Tool::Select, QT_TR_NOOP("&Select"), Qt::Key_S,
         QT_TR_NOOP("Click a thing to edit it. Drag to select, or to move.")},
        {Tool::Type, QT_TR_NOOP("&Type"), Qt::Key_T,
         QT_TR_NOOP("Every key types its glyph. Enter starts the next row, and Escape stops.")},
    });
    return tools;
}

LevelCommands::LevelCommands(OpenLevel& level, Pen& pen, QWidget& workspace, LevelCanvas& canvas)
    : QObject(&workspace), level_(&level), pen_(&pen), workspace_(&workspace), canvas_(&canvas),
      edit_(new QMenu(tr("&Edit"), &workspace)), tools_(new QMenu(tr("&Tools"), &workspace)),
      levels_(new QMenu(tr("&Level"), &workspace)), view_(new QMenu(tr("&View"), &workspace)),
      toolGroup_(new QActionGroup(this)) {
    buildEditMenu();
    buildToolsMenu();
    buildLevelMenu();
    buildViewMenu();
}

QAction* LevelCommands::action(const char* name) const {
    return workspace_->findChild<QAction*>(name);
}

QAction* LevelCommands::action(Tool tool) const {
    return toolGroup_->actions().at(static_cast<int>(tool));
}

QAction* LevelCommands::add(QMenu* menu, Scope scope, const char* name, const QString& text,
                            const QKeySequence& key, const std::function<void()>& act) {
    QAction* const command = addCommand(level_->document(), *workspace_, *menu, name, text, key, act);
    if (scope == Scope::Canvas)
        confine(*command, *workspace_, *canvas_);
    if (scope != Scope::Always) {
        const auto enable = [this, command] { command->setEnabled(static_cast<bool>(level_->id())); };
        connect(level_, &OpenLevel::opened, command, enable);
        enable();
    }
    return command;
}

void LevelCommands::buildEditMenu() {
    const auto onMap = [this](const char* name, const QString& text, const QKeySequence& key,
                              const std::function<void()>& act) {
        add(edit_, Scope::Canvas, name, text, key, act);
    };
    const auto copy = [this] { copyToClipboard(level_->pack(), pen_->copy()); };
    addHistory(level_->document(), *workspace_, *edit_);
    edit_->addSeparator();
    onMap("cutCells", tr("Cu&t"), Qt::CTRL | Qt::Key_X, [this, copy] {
        copy();
        pen_->remove(tr("cut"));
    });
    onMap("copyCells", tr("&Copy"), Qt::CTRL | Qt::Key_C, copy);
    add(edit_, Scope::Always, "pasteCells", tr("&Paste"), Qt::CTRL | Qt::Key_V, [this] { paste(); });
    onMap("deleteCells", tr("&Delete"), Qt::Key_Delete, [this] { pen_->remove(tr("delete")); });
    onMap("selectMap", tr("Select &all"), Qt::CTRL | Qt::Key_A,
          [this] { pen_->select(level_->drawing().bounds()); });
    edit_->addSeparator();
    onMap("flipAcross", tr("&Flip left to right"), Qt::Key_X, [this] { pen_->turn(Turning::FlipAcross); });
    onMap("flipDown", tr("Flip top to &bottom"), Qt::Key_Y, [this] { pen_->turn(Turning::FlipDown); });
    onMap("rotateRight", tr("Rotate clock&wise"), Qt::Key_Z, [this] { pen_->turn(Turning::Clockwise); });
    onMap("rotateLeft", tr("Rotate a&nticlockwise"), Qt::Key_A,
          [this] { pen_->turn(Turning::Anticlockwise); });
    QMenu* const moves = edit_->addMenu(tr("&Move"));
    for (const auto& [text, key, direction] :
         {std::tuple(tr("Move &left"), Qt::Key_Left, Direction::West),
          std::tuple(tr("Move &right"), Qt::Key_Right, Direction::East),
          std::tuple(tr("Move &up"), Qt::Key_Up, Direction::North),
          std::tuple(tr("Move &down"), Qt::Key_Down, Direction::South)}) {
        const auto nudge = [this, way = stepOf(direction)] {
            pen_->nudge(way);
            canvas_->goTo(pen_->cursor());
        };
        add(moves, Scope::Canvas, "nudge", text, Qt::ALT | key, nudge)->setAutoRepeat(true);
    }
    edit_->addSeparator();
    onMap("toggleLight", tr("Dar&ken or light the room"), Qt::Key_D, [this] { pen_->toggleLight(); });
}

void LevelCommands::buildToolsMenu() {

    for (const ToolWord& word : toolWords()) {
        const std::string name = replaced(word.entry, "&", "");
        QAction* const command =
            add(tools_, Scope::Canvas, name.c_str(), tr(word.entry), word.key, [this, &word] {
                pen_->setTool(word.tool);
                canvas_->setFocus();
            });
        command->setCheckable(true);
        toolGroup_->addAction(command);
    }
    const auto showTool = [this] { action(pen_->tool())->setChecked(true); };
    connect(pen_, &Pen::equipped, this, showTool);
    showTool();
    // The canvas reads these keys itself. They are here to be found.
    tools_->addSeparator();
    add(tools_, Scope::Level, "useTool", tr("&Use the tool at the cursor\tSpace"), {},
        [this] { pen_->tap(); });
    add(tools_, Scope::Level, "cancelTool", tr("Ca&ncel\tEsc"), {}, [this] { pen_->cancel(); });
    for (const QString& entry : {tr("Move the cursor\tArrows"), tr("Move it eight cells\tCtrl+Arrows"),
                                 tr("Drag with it\tShift+Arrows"), tr("Type a glyph\tCapitals and signs")})
        tools_->addAction(entry)->setEnabled(false);
}

void LevelCommands::buildLevelMenu() {
    PackDocument& document = level_->document();
    const auto startWith = [this](Tool tool) {
        return [this, tool] {
            pen_->setTool(tool);
            Q_EMIT levelReady();
        };
    };
    add(levels_, Scope::Always, "newLevel", tr("&New…"), Qt::Key_Insert,
        [=, this] { askForEmptyLevel(workspace_, *level_, startWith(Tool::Room)); });
    add(levels_, Scope::Always, "generateLevel", tr("&Generate…"), ctrlShift | Qt::Key_G,
        [=, this] { askForGeneratedLevel(workspace_, *level_, startWith(Tool::Select)); });
    add(levels_, Scope::Level, "duplicateLevel", tr("D&uplicate"), Qt::CTRL | Qt::Key_D,
        [this] { level_->add(tr("duplicate level"), level_->plan()); });
    add(levels_, Scope::Level, "makeVault", tr("New &vault from the selection"), ctrlShift | Qt::Key_D,
        [this] { makeVault(); });
    add(levels_, Scope::Level, "deleteLevel", tr("&Delete"), Qt::CTRL | Qt::Key_Delete, [this, &document] {
        const int id = level_->id().value;
        deleteRows(workspace_, document, {TableId::Levels, id}, {{id}}, nameText(level_->plan().name));
    });
    levels_->addSeparator();
    add(levels_, Scope::Level, "resize", tr("&Resize…"), Qt::CTRL | Qt::Key_R,
        [this] { askForSize(workspace_, *level_); });
    add(levels_, Scope::Level, "place", tr("&Place in the dungeon plan"), Qt::CTRL | Qt::Key_P,
        [this] { place(); });
    add(levels_, Scope::Level, "playFromCursor", tr("Play from the &cursor"), ctrlShift | Qt::Key_F5,
        [this] { Q_EMIT playFromCursorAsked(); });
    add(levels_, Scope::Level, "solve", tr("So&lve…"), Qt::Key_F9,
        [this, &document] { showSolution(workspace_, document.sharedPack(), level_->id()); });
    levels_->addSeparator();
    add(levels_, Scope::Always, "importLevels", tr("&Import…"), Qt::CTRL | Qt::Key_I,
        [this, &document] { receive(importLevels(workspace_, document)); });
    add(levels_, Scope::Always, "pasteLevel", tr("Import a pasted &screen…"), ctrlShift | Qt::Key_V,
        [this, &document] {
            receive(importLevelText(workspace_, document, QGuiApplication::clipboard()->text()));
        });
    add(levels_, Scope::Level, "exportLevel", tr("E&xport…"), Qt::CTRL | Qt::Key_E,
        [this, &document] { exportLevel(workspace_, document, level_->id()); });
}

void LevelCommands::buildViewMenu() {
    const auto zoom = [this](int steps) {
        return [this, steps] {
            canvas_->zoomBy(steps);
            canvas_->goTo(pen_->cursor());
        };
    };
    add(view_, Scope::Level, "zoomIn", tr("Zoom &in"), {}, zoom(1))
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add(view_, Scope::Level, "zoomOut", tr("Zoom &out"), Qt::CTRL | Qt::Key_Minus, zoom(-1));
    add(view_, Scope::Level, "zoomToFit", tr("&Whole map"), Qt::CTRL | Qt::Key_0,
        [this] { canvas_->zoomToFit(); });
    add(view_, Scope::Level, "glyphsOnly", tr("&Glyphs only"), Qt::CTRL | Qt::Key_T, [this] {
        canvas_->setLook(canvas_->look() == MapLook::Drawn ? MapLook::Classic : MapLook::Drawn);
    })->setCheckable(true);
    view_->addSeparator();
    add(view_, Scope::Level, "nextLevel", tr("&Next level"), Qt::ALT | Qt::Key_PageDown, [this] { step(1); });
    add(view_, Scope::Level, "previousLevel", tr("P&revious level"), Qt::ALT | Qt::Key_PageUp,
        [this] { step(-1); });
    view_->addSeparator();
}

void LevelCommands::receive(const std::vector<LevelPlanId>& levels) {
    if (levels.empty())
        return;
    level_->open(levels.front());
    Q_EMIT levelReady();
}

/// Text that is not plainly a map in this pack's glyphs needs a legend, so it goes to the importer.
void LevelCommands::paste() {
    std::optional<Drawing> clip = clipOnClipboard(level_->pack());
    if (!clip || !level_->id()) {
        action("pasteLevel")->trigger();
        return;
    }
    pen_->moveTo(canvas_->attention());
    pen_->hold(std::move(*clip));
    Q_EMIT levelReady();
}

void LevelCommands::makeVault() {
    const Pack& pack = level_->pack();
    const Drawing chosen = pen_->copy();
    const Rect drawn = extentOf(pack, chosen);
    if (drawn.width() * drawn.height() <= 1)
        fail("first select the part of the map that is to be the vault");
    Drawing vault = cropped(pack, chosen, drawn);
    vault.start.reset();
    vault.goals.clear();
    LevelPlan plan = newVault(level_->plan().depth);
    store(pack, vault, plan);
    level_->add(tr("new vault"), plan);
}

/// A level that the plan has already is only shown there.
void LevelCommands::place() {
    const LevelPlan& plan = level_->plan();
    const auto holdsIt = [&](const Stretch& each) { return std::ranges::count(each.levels, plan.id) > 0; };
    if (const auto found = std::ranges::find_if(level_->pack().plan, holdsIt);
        found != level_->pack().plan.end()) {
        Q_EMIT placed(found->id);
        return;
    }
    if (plan.role != LevelRole::Level)
        fail("a {} has no place in the plan; change its role to level first", nameOf(plan.role));
    Pack result = level_->pack();
    // Where a drawn level is there already, each has a chance.
    const Stretch* const there = stretchAt(result, plan.depth);
    std::vector<LevelPlanId> choices = there != nullptr ? there->levels : std::vector<LevelPlanId>();
    choices.push_back(plan.id);
    const StretchId stretch = planDepths(result, {plan.depth, plan.depth}, choices);
    level_->document().commit(tr("place at depth %1").arg(plan.depth), {TableId::Plan, stretch.value},
                              std::move(result));
    Q_EMIT placed(stretch);
}

void LevelCommands::step(int levels) {
    const Table<LevelPlan>& all = level_->pack().levels;
    const auto count = static_cast<int>(all.size());
    const int row = (static_cast<int>(all.indexOf(level_->id()).value_or(0)) + levels + count) % count;
    receive({all.row(static_cast<std::size_t>(row)).id});
}

} // namespace yendor
