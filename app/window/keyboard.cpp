#include "app/window/keyboard.h"

#include "editor/qt_text.h"

#include <QKeyEvent>
#include <QMenu>

namespace yendor {
namespace {

struct PadKey {
    Qt::Key withNumLock;
    Qt::Key without;
    Direction direction;
};

constexpr std::array<PadKey, 9> keypad{{
    {Qt::Key_7, Qt::Key_Home, Direction::NorthWest},
    {Qt::Key_8, Qt::Key_Up, Direction::North},
    {Qt::Key_9, Qt::Key_PageUp, Direction::NorthEast},
    {Qt::Key_4, Qt::Key_Left, Direction::West},
    {Qt::Key_5, Qt::Key_Clear, Direction::None},
    {Qt::Key_6, Qt::Key_Right, Direction::East},
    {Qt::Key_1, Qt::Key_End, Direction::SouthWest},
    {Qt::Key_2, Qt::Key_Down, Direction::South},
    {Qt::Key_3, Qt::Key_PageDown, Direction::SouthEast},
}};

/// 0 if the key types nothing.
char32_t codeOf(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Escape: return Key::escape;
    case Qt::Key_Return:
    case Qt::Key_Enter: return Key::enter;
    case Qt::Key_Backspace: return Key::backspace;
    case Qt::Key_Dead_Circumflex: return U'^';
    default: break;
    }
    const std::u32string text = event.text().toStdU32String();
    if (!event.modifiers().testFlag(Qt::ControlModifier))
        return text.size() == 1 && !isControl(text[0]) ? text[0] : 0;
    const bool letter = event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
    if (!letter || event.modifiers().testFlag(Qt::ShiftModifier))
        return 0;
    return KeyCode::control(static_cast<char32_t>(event.key())).code;
}

// Actions that are in none of these go in the Actions menu, so a new one is never left out.
constexpr WordSet<Action> gameActions{
    Action::Inventory,   Action::ShowItem,         Action::Discoveries, Action::ShowWeapon,
    Action::ShowArmor,   Action::ShowRings,        Action::ShowStatus,  Action::Redraw,
    Action::LastMessage, Action::Options,          Action::Quit,        Action::SaveAndLeave,
    Action::ShowGold,    Action::InventoryByClass, Action::ListSpells,  Action::Equipment,
    Action::Overview,    Action::Journal};
constexpr WordSet<Action> townActions{Action::Buy, Action::Sell, Action::Lodge, Action::Quest, Action::Give};
constexpr WordSet<Action> helpActions{Action::Help, Action::ExplainSymbol, Action::Version};
constexpr WordSet<Action> startsGroup{
    Action::Rest,        Action::Quaff,  Action::Wield,    Action::Drop, Action::ShowWeapon, Action::Options,
    Action::LastMessage, Action::PickUp, Action::ShowGold, Action::Cast, Action::Equip};

} // namespace

std::optional<Key> keyOf(const QKeyEvent& event, bool typing) {
    const Qt::KeyboardModifiers held = event.modifiers();
    if (held.testAnyFlags(Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    const bool digitsMove = held.testFlag(Qt::KeypadModifier) && !typing;
    for (const PadKey& pad : keypad) {
        if (event.key() == pad.without || (digitsMove && event.key() == pad.withNumLock)) {
            return Key{.direction = pad.direction,
                       .run = held.testFlag(Qt::ShiftModifier),
                       .careful = held.testFlag(Qt::ControlModifier),
                       .repeat = event.isAutoRepeat()};
        }
    }
    const char32_t code = codeOf(event);
    return code == 0 ? std::nullopt : std::optional(Key{.code = code, .repeat = event.isAutoRepeat()});
}

bool gameWants(Key key, const Keymap& keymap, PromptKind asked) {
    return keymap.meaningOf(key) || (asked != PromptKind::None && !isControl(key.code));
}

bool confirms(const QKeyEvent& event) {
    return !event.isAutoRepeat() && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter);
}

GameMenus makeGameMenus(const Keymap& keymap, QWidget* parent, const std::function<void(Meaning)>& perform) {
    const GameMenus menus{new QMenu("&Game", parent), new QMenu("&Actions", parent),
                          new QMenu("&Help", parent)};
    const auto add = [&](QMenu* menu, const std::string& text, Meaning meaning) {
        const std::string keys = keymap.keysFor(meaning);
        QAction* action =
            menu->addAction(toQt(text) + (keys.empty() ? "" : '\t' + withoutMnemonics(toQt(keys))));
        QObject::connect(action, &QAction::triggered, parent, [perform, meaning] { perform(meaning); });
        if (meaning.action == Action::Help) {
            action->setShortcut(Qt::Key_F1);
            action->setAutoRepeat(false);
        }
    };
    auto* const town = new QMenu("In town", menus.actions);
    for (const ActionEntry& entry : words<Action>) {
        QMenu* menu = gameActions.has(entry.value) ? menus.game : menus.actions;
        if (helpActions.has(entry.value))
            menu = menus.help;
        if (townActions.has(entry.value))
            menu = town;
        if (startsGroup.has(entry.value))
            menu->addSeparator();
        const bool bound = keymap.offers(entry.value);
        if (bound && entry.keyPerDirection) {
            QMenu* ways = menu->addMenu(toQt(entry.help));
            for (const Direction direction : allDirections)
                add(ways, capitalized(std::string(nameOf(direction))), {entry.value, direction});
        } else if (bound || entry.value == Action::Help) {
            add(menu, std::string(entry.help), {entry.value});
        }
    }
    if (!town->isEmpty())
        menus.actions->addMenu(town);
    return menus;
}

} // namespace yendor
