#include "app/window/play/game_menus.h"

#include "app/window/keys/key_choices.h"
#include "app/window/keys/keyboard.h"
#include "editor/base/qt_text.h"

#include <QMenu>

namespace yendor {
namespace {

using Group = std::initializer_list<Action>;

constexpr const char* meaningProperty = "meaning";

/// Puts each action in the first place that lists it.
class MenuFiller {
public:
    MenuFiller(const Keymap& keymap, std::function<void(Meaning)> perform)
        : keymap_(keymap), perform_(std::move(perform)) {}

    /// With a line between the groups.
    void fill(QMenu& menu, std::initializer_list<Group> groups) {
        for (const Group group : groups) {
            menu.addSeparator();
            for (const Action action : group)
                add(menu, action);
        }
    }

    void addSubmenu(QMenu& menu, const QString& title, std::initializer_list<Group> groups) {
        QMenu* const inner = menu.addMenu(title);
        fill(*inner, groups);
        inner->menuAction()->setVisible(!std::ranges::all_of(inner->actions(), &QAction::isSeparator));
    }

    /// So that a new action is never left out.
    void addTheRest(QMenu& menu) {
        for (const ActionEntry& entry : words<Action>)
            add(menu, entry.value);
    }

private:
    void add(QMenu& menu, Action action) {
        if (placed_.has(action) || (!keymap_.offers(action) && action != Action::Help))
            return;
        placed_.add(action);
        const ActionEntry& entry = wordOf(action);
        if (!entry.keyPerDirection)
            return addEntry(menu, translated(entry.help), {action});
        QMenu* const ways = menu.addMenu(translated(entry.help));
        for (const Direction direction : allDirections) {
            QString way = translated(nameOf(direction));
            addEntry(*ways, way.replace(0, 1, way.left(1).toUpper()), {action, direction});
        }
    }

    void addEntry(QMenu& menu, const QString& text, Meaning meaning) {
        QAction* const entry =
            menu.addAction(text, &menu, [perform = perform_, meaning] { perform(meaning); });
        entry->setObjectName(idOf(meaning));
        entry->setProperty(meaningProperty, QVariant::fromValue(meaning));
    }

    Keymap keymap_;
    std::function<void(Meaning)> perform_;
    WordSet<Action> placed_;
};

void fillGameMenu(MenuFiller& filler, QMenu& menu) {
    using enum Action;
    filler.fill(menu, {{Inventory, Equipment, ListSpells, Discoveries, Recall, Journal, Overview},
                       {Surroundings, History, LastMessage}});
    filler.addSubmenu(
        menu, tr("In the &log"),
        {{ShowItem, InventoryByClass}, {ShowWeapon, ShowArmor, ShowRings}, {ShowStatus, ShowGold}});
    filler.fill(menu, {{Redraw, Options}, {SaveAndLeave, Quit}});
}

/// It must fit a low screen, so all but the commonest are a level down.
void fillActionsMenu(MenuFiller& filler, QMenu& menu) {
    using enum Action;
    filler.fill(menu, {{Explore, Travel, Descend, Ascend, Interact},
                       {Rest, RestUntilHealed, Search},
                       {Look, NextTarget, Throw, ThrowAgain, Cast},
                       {ItemMenu, PickUp}});
    menu.addSeparator();
    filler.addSubmenu(
        menu, tr("&Things"),
        {{Quaff, Read, Eat, Zap, ZapAnywhere, Apply, Dip, Pour, Study}, {Drop, DropSeveral, Call}});
    filler.addSubmenu(menu, tr("&Gear"), {{Equip, Unequip, Wield, Exchange, Wear, TakeOff, PutOn, Remove}});
    filler.addSubmenu(menu, tr("&Moving and fighting"),
                      {{Step, Run, CarefulRun, CarefulRunPrefix, StepOver, CarefulRunOverPrefix},
                       {TravelDown, TravelUp, Teleport},
                       {Fight, FightToDeath, PreviousTarget}});
    filler.addSubmenu(menu, tr("&Places"),
                      {{Open, Close, Tunnel, TunnelToward, SearchMode, Engrave},
                       {LookHere, NameTrap, NameMonster},
                       {Buy, Sell, Pay, Lodge, Quest, Give, Pray}});
    filler.addTheRest(menu);
}

} // namespace

GameMenus makeGameMenus(const Keymap& keymap, QWidget* parent, const std::function<void(Meaning)>& perform) {
    const GameMenus menus{new QMenu(tr("&Game"), parent), new QMenu(tr("&Actions"), parent),
                          new QMenu(tr("&Help"), parent)};
    MenuFiller filler(keymap, perform);
    menus.help->setObjectName("helpEntries");
    filler.fill(*menus.help, {{Action::Help, Action::ExplainSymbol, Action::Version}});

    fillGameMenu(filler, *menus.game);
    fillActionsMenu(filler, *menus.actions);
    // They can be reached without their menus.
    for (const QMenu* const menu : {menus.actions, menus.help}) {
        for (QAction* const entry : menu->findChildren<QAction*>()) {
            if (entry != menu->menuAction())
                QObject::connect(menu->menuAction(), &QAction::enabledChanged, entry, &QAction::setEnabled);
        }
    }
    showKeys(menus, keymap);
    return menus;
}

void showKeys(const GameMenus& menus, const Keymap& keymap) {
    for (const QMenu* const menu : {menus.game, menus.actions, menus.help}) {
        for (QAction* const entry : menu->findChildren<QAction*>()) {
            if (const std::optional<Meaning> meaning = meaningOf(*entry)) {
                const QString keys = withoutMnemonics(keyText(keymap, *meaning));
                entry->setText(entry->text().section('\t', 0, 0) + (keys.isEmpty() ? keys : '\t' + keys));
            }
        }
    }
}

std::optional<Meaning> meaningOf(const QAction& entry) {
    const QVariant meaning = entry.property(meaningProperty);
    return meaning.isValid() ? std::optional(meaning.value<Meaning>()) : std::nullopt;
}

} // namespace yendor
