#include "engine/input/orders/deeds.h"
#include "engine/input/orders/needs.h"
#include "engine/store/session.h"
#include "tests/support/packs.h"
#include "tests/support/stage.h"

#include <QTest>

#include <set>

using namespace yendor;
using namespace yendor::test;

namespace {

/// The zombie is nearest but out of line; the troll is due east, and the yeti to the southeast.
constexpr auto gallery =
    "room\n    ..Z.......\n    @.......T.\n    ..........\n    ..........\n    ...Y..x..%\n"
    "where Z monster zombie\nwhere T monster troll\nwhere Y monster yeti\n"
    "where x item mace\nkit arrow x3; magic missile known; dagger; short bow equipped\n"
    "[monster: zombie] speed = 0\n[monster: troll] speed = 0\n"
    "[monster: yeti] speed = 0\n[monster: troll] hit_points = 500\n"
    "[monster: yeti] hit_points = 500\n";
constexpr auto kennel = "room @..d....\nwhere d monster little dog\nkit dart x5\n"
                        "[monster: little dog] speed = 0\n[monster: little dog] traits = peaceful\n";

/// A game with the window's keys.
class Seat {
public:
    explicit Seat(const Game& game) : session_(Session::begin(game, {})) { session_->setKeymap({}); }
    Seat(const std::string& pack, std::string_view setUp) : Seat(buildStage(pack, setUp).begin()) {}

    Session* operator->() const { return session_.get(); }
    HeroView view() const { return session_->view(); }
    const std::string& said() const { return session_->messages().back().text; }

    void press(char32_t code) const { session_->press({code}); }
    PackEntry carried(std::string_view name) const {
        for (const PackEntry& entry : view().inventory()) {
            if (entry.name.find(name) != std::string::npos)
                return entry;
        }
        return {};
    }
    /// The glyph on top in a cell.
    char glyphAt(std::optional<Point> cell) const {
        return cell ? view()
                          .mapRows()
                          .at(static_cast<std::size_t>(cell->y))
                          .at(static_cast<std::size_t>(cell->x))
                    : ' ';
    }
    char chosen() const {
        const std::optional<Target> target = session_->targeting().chosen(view());
        return glyphAt(target ? std::optional(target->at) : std::nullopt);
    }
    char remembered() const {
        return static_cast<char>(
            session_->targeting().remembered(view()).value_or(Thing{.glyph = U' '}).glyph);
    }

private:
    std::unique_ptr<Session> session_;
};

std::string labelsOf(const std::vector<Deed>& deeds) {
    std::string labels;
    for (const Deed& deed : deeds)
        appendListed(labels, deed.whyNot.empty() ? deed.label : deed.whyNot, "; ");
    return labels;
}

/// What an order comes to when every question is given its first answer.
Command commandOf(Order order, const HeroView& view) {
    for (Prompt prompt = promptFor(order, view); prompt.kind != PromptKind::None;
         prompt = promptFor(order, view)) {
        Answer answer{.direction = Direction::East, .text = "x"};
        if (!prompt.items.empty())
            answer.item = prompt.items.front();
        if (prompt.kind == PromptKind::Several)
            answer.items = {prompt.choices.at(0).item};
        order.take(prompt.kind, std::move(answer));
    }
    return responseTo(order, view).command.value_or(Command{});
}

/// The pack's first hero, with a handful of its kinds of item besides the usual kit.
Game carrying(const std::shared_ptr<const Pack>& pack, std::size_t first, std::size_t count) {
    Pack changed = *pack;
    Hero& hero = changed.heroes.row(0);
    for (std::size_t index = first; index < std::min(first + count, pack->items.size()); ++index) {
        const ItemKind& kind = pack->items.row(index);
        if (kind.id != pack->rules.corpseItem && pack->classOf(kind.id).kept != Keeping::Purse)
            hero.kit.push_back({.kind = kind.id});
    }
    return {std::make_shared<const Pack>(std::move(changed)), NewGame{.seed = 1}};
}

/// Empty if a thing's menu lists just what the game would accept.
std::string faultsInMenu(const Game& game, const PackEntry& thing) {
    const Keymap keymap(game.pack(), {});
    const HeroView view(game, &keymap);
    std::string faults;
    std::set<CommandKind> listed;
    for (const Deed& deed : deedsWith(thing.id, view)) {
        const Command command = commandOf(deed.order, view);
        listed.insert(command.kind);
        if (const Outcome outcome = Game(game).apply(command); !outcome.accepted())
            appendListed(faults, fmt::format("{}: {}: {}", thing.name, deed.label, outcome.refusal));
    }
    for (const Binding& binding : view.pack().keys) {
        const Order order{.action = binding.action, .item = thing.id};
        const bool takesItem = itemNeedOf(order.action) != nullptr || roleEmptiedBy(order.action);
        if (!takesItem || thing.container || !obstacleTo(order, view).empty())
            continue;
        const Command command = commandOf(order, view);
        if (command.item == thing.id && !listed.contains(command.kind) && view.whyNot(command).empty())
            appendListed(faults, fmt::format("{}: {} is missing", thing.name, nameOf(order.action)));
    }
    return faults;
}

} // namespace

/// Picking out monsters, aiming at them, and the menus of things and places.
class TargetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tabGoesThroughMonstersThenThingsThenStairs() {
        const Seat seat("rogue-5.3", gallery);
        const Digest before = seat->digest();
        std::string visited;
        for (int presses = 0; presses < 6; ++presses) {
            seat.press(Key::tab);
            visited += seat.chosen();
        }
        QCOMPARE(visited, "ZYT)%Z");
        seat.press(Key::backTab);
        QCOMPARE(seat.chosen(), '%');
        seat.press(Key::escape);
        QCOMPARE(seat.chosen(), ' ');
        QVERIFY(seat->digest() == before);
    }

    void enterRecallsAMonsterAndTravelsToAThing() {
        const Seat seat("rogue-5.3", gallery);
        seat.press(Key::tab);
        QVERIFY(seat->press({Key::enter}) == Request::ShowRecall);
        QCOMPARE(seat.view().pack().monsters[seat->recalled()].name, "zombie");
        const Seat alone("rogue-5.3", "room @....%\n");
        alone.press(Key::tab);
        alone.press(Key::enter);
        while (alone->busy())
            alone->advance();
        QVERIFY(alone.view().whyNot({CommandKind::Descend}).empty());
    }

    void aThrowGoesAtWhatIsPickedOut() {
        const Seat seat("rogue-5.3", gallery);
        for (const char32_t key : {Key::tab, Key::tab, Key::tab, U't'})
            seat.press(key);
        QVERIFY(seat->prompt().kind == PromptKind::Item && seat->prompt().aimed == Direction::East);
    }

    void aTargetOutOfLineIsSaidToBe() {
        const Seat seat("rogue-5.3", gallery);
        seat.press(Key::tab);
        seat.press(U't');
        QCOMPARE(seat.said(), "The zombie is not in line: a shot goes straight or diagonally.");
        QVERIFY(seat->prompt().kind == PromptKind::Direction);
        const Point zombie = seat.view().position() + Point{2, -1};
        seat->press({.direction = Direction::NorthEast, .cell = zombie});
        QVERIFY(seat->prompt().kind == PromptKind::Direction);
    }

    void aimingCyclesThoseInLineAndRemembersTheLast() {
        const Seat seat("rogue-5.3", gallery);
        seat.press(U'z');
        std::string visited;
        for (int presses = 0; presses < 3; ++presses) {
            visited += seat.glyphAt(seat->prompt().target);
            seat.press(Key::tab);
        }
        QCOMPARE(visited, "YTY");
        seat.press(Key::enter);
        seat.press(seat.carried("magic missile").letter);
        QCOMPARE(seat.remembered(), 'T');
        seat.press(U't');
        QCOMPARE(seat->prompt().remark, "Aiming at the troll.");
    }

    void aShotByDirectionIsRememberedToo() {
        const Seat seat("rogue-5.3", gallery);
        for (const char32_t key : {U't', U'l', seat.carried("dagger").letter})
            seat.press(key);
        QCOMPARE(seat.remembered(), 'T');
    }

    void throwingAgainUsesUpOneKindAndNoOther() {
        const Seat seat("rogue-5.3", gallery);
        for (int throws = 0; throws < 3; ++throws) {
            QCOMPARE(seat.carried("arrow").count, 3 - throws);
            seat->perform(Action::ThrowAgain);
            QCOMPARE(seat.remembered(), 'Y');
        }
        seat->perform(Action::ThrowAgain);
        QCOMPARE(seat.said(), "You have no more of what you last threw.");
        QVERIFY(seat.carried("dagger").id);
    }

    void aFriendIsNeverShotUnasked() {
        const Seat seat("hack", kennel);
        for (const char32_t key : {Key::tab, Key::escape})
            seat.press(key);
        seat->perform(Action::ThrowAgain);
        QCOMPARE(seat.said(), "There is no enemy in view to throw at.");
        for (const char32_t key : {U't', seat.carried("dart").letter, Key::enter})
            seat.press(key);
        QCOMPARE(seat.carried("dart").count, 5);
    }

    void whatIsNotPerceivedIsNoTarget() {
        const Seat seat("rogue-5.3", std::string(gallery) + "kit blindness known\n");
        seat.press(Key::tab);
        QCOMPARE(seat.remembered(), 'Z');
        seat->perform({.action = Action::Quaff, .item = seat.carried("blindness").id});
        QCOMPARE(seat.remembered(), ' ');
        QVERIFY(monstersToTarget(seat.view()).empty());
    }

    void bareKeysAimAtNothing() {
        const std::unique_ptr<Session> session = Session::begin(buildStage("rogue-5.3", gallery).begin(), {});
        session->press({U't'});
        session->press({Key::enter});
        QVERIFY(session->prompt().kind == PromptKind::Direction && !session->prompt().target);
    }

    void tabMovesACursorToo() {
        const Seat seat("rogue-5.3", gallery);
        seat->perform(Action::Look);
        seat.press(Key::tab);
        seat.press(Key::tab);
        QCOMPARE(seat.glyphAt(seat->prompt().cursor), 'Y');
    }

    void everyMenuListsJustWhatIsAccepted() {
        constexpr std::size_t handful = 10;
        for (const char* name : builtInPackNames) {
            const auto pack = builtInPack(name);
            for (std::size_t first = 0; first < pack->items.size(); first += handful) {
                const Game game = carrying(pack, first, handful);
                for (const PackEntry& thing : HeroView(game).inventory()) {
                    const std::string faults = faultsInMenu(game, thing);
                    QVERIFY2(faults.empty(), fmt::format("{}: {}", name, faults).c_str());
                }
            }
        }
    }

    void theMostNaturalComesFirst() {
        const Seat seat("rogue-5.3", "room @..\nkit mace equipped; ring mail; arrow x3; healing\n");
        const auto menu = [&](std::string_view name) {
            return labelsOf(deedsWith(seat.carried(name).id, seat.view()));
        };
        QCOMPARE(menu("potion"), "Quaff; Throw; Drop; Wield; Give it a name");
        QVERIFY(menu("mail").starts_with("Wear; "));
        QVERIFY(menu("arrow").starts_with("Throw; Wield; "));
    }

    void theMenuKeyAsksForAThingAndThenForADeed() {
        const Seat seat("rogue-5.3", "room @..\nkit ring mail\n");
        seat->perform(Action::ItemMenu);
        seat.press(seat.carried("mail").letter);
        QCOMPARE(seat->prompt().choices.at(0).label, "Wear");
        seat.press(U'W');
        QVERIFY(seat.carried("mail").slot);
    }

    void aContainerOffersOnlyWhatWouldWork() {
        const Seat seat("crown", "room @..\nkit sack; ink bottle; Crown of Yendor; food ration\n");
        seat->perform(Action::Apply);
        QVERIFY(seat->prompt().items == std::vector{seat.carried("sack").id});
        seat.press(seat.carried("sack").letter);
        QCOMPARE(seat->prompt().choices.size(), 1U);
        seat.press(U'i');
        QCOMPARE(seat->prompt().choices.size(), 2U);
        const ItemId food = seat.carried("ration").id;
        const std::vector<Deed> deeds = deedsWith(food, seat.view());
        const auto stow = std::ranges::find(deeds, "Put in the sack", &Deed::label);
        QVERIFY(stow != deeds.end());
        seat->perform(stow->order);
        QCOMPARE(labelsOf(deedsWith(food, seat.view())), "Take out");
    }

    void aPlaceHasItsOwnMenu() {
        const Seat seat("rogue-5.3", gallery);
        const auto menu = [&](Point offset) {
            return labelsOf(deedsAt(seat.view().position() + offset, seat.view()));
        };
        QCOMPARE(menu({8, 0}), "Go towards it; Throw at it; Zap at it; Recall what you know of it; Look");
        QVERIFY(menu({2, -1}).find("The zombie is not in line") != std::string::npos);
        QCOMPARE(menu({4, 1}), "Go here; Look");
        QVERIFY(menu({}).find("Search") != std::string::npos &&
                menu({}).find("Go down") == std::string::npos);
    }

    void everySuggestedWishIsUnderstood() {
        const Seat seat("hack", "room @..\nkit wand/wishing known\n");
        seat->perform({.action = Action::Zap, .item = seat.carried("wishing").id});
        const std::vector<std::string> wishes = seat->prompt().suggestions;
        QVERIFY(wishes.size() > 100);
        for (const std::string& wish : wishes)
            QVERIFY2(seat.view().whyNot({.kind = CommandKind::Answer, .text = wish}).empty(), wish.c_str());
    }
};

QTEST_GUILESS_MAIN(TargetsTest)
#include "targets_test.moc"
