// That the way items group tells the hero nothing, and that no effect loses what is indestructible.
#include "engine/content/schema.h"
#include "engine/play/narrator.h"
#include "engine/play/senses.h"
#include "engine/world/grouping.h"
#include "engine/world/snapshot.h"
#include "tests/support/packs.h"
#include "tests/support/player.h"

#include <QTest>

using namespace yendor;
using namespace yendor::test;

namespace {

constexpr std::array tins{"tin of spinach", "tin of salmon", "empty tin"};
constexpr std::array goods{"tin of salmon", "tin of salmon",  "tin of salmon",   "dagger",
                           "dagger",        "arrow",          "arrow",           "bow",
                           "pick-axe",      "ring mail",      "ring/protection", "ring/protection",
                           "digging",       "potion/healing", "banana"};

std::shared_ptr<const Pack> quietCrown() {
    static const auto pack = changedPack("crown", "[rules]\nwanderer_chance = 0\npack_limit = 12\n");
    return pack;
}

/// On a level with a shop, and nobody but its keeper. The hero has an empty sack.
Game emptyLevel(std::uint64_t seed, bool inShop) {
    for (seed *= 1000;; ++seed) {
        GameState state = Game(quietCrown(), NewGame{.seed = seed, .depth = 3}).state();
        Level& level = state.level.edit();
        if (!level.shop)
            continue;
        std::erase_if(level.monsters, [&](const Creature& each) { return each.id != level.shop.keeper; });
        level.items.clear();
        level.traps.clear();
        const Rect shelves = (*level.map)[level.shop.room].bounds;
        const Point corner{shelves.left, shelves.top};
        if (inShop)
            state.hero.at =
                stepsBetween(corner, level.shop.post) > 1 ? corner : Point{shelves.right, shelves.bottom};
        if (level.monsterAt(state.hero.at) != nullptr)
            continue;
        state.hero.gold = 2000;
        state.hero.items = {{.id = newId<ItemId>(state), .kind = itemKindNamed(*quietCrown(), "sack")}};
        refresh(*quietCrown(), state.hero);
        return {quietCrown(), std::move(state)};
    }
}

/// Heaps things at the hero's feet. `shown` draws what can be seen of them, and `hidden` all the rest.
Game withHeap(const Game& game, Random shown, Random hidden) {
    const Pack& pack = game.pack();
    GameState state = game.state();
    for (int i = 0; i < 24; ++i) {
        Item item{.id = newId<ItemId>(state),
                  .kind = itemKindNamed(pack, Roller(shown).pick(goods, "")),
                  .at = state.hero.at};
        item.known = shown.below(4) == 0;
        Random& facts = item.known ? shown : hidden;
        const ItemClass& itemClass = pack.classOf(item.kind);
        if (isKnownSingly(pack, item.kind))
            item.kind = itemKindNamed(pack, Roller(facts).pick(tins, ""));
        if (itemClass.pluses > 0) {
            item.plus = facts.below(2);
            item.cursed = facts.below(4) == 0;
        }
        item.charges = itemClass.use == Use::Zap ? facts.below(2) : 0;
        if (!pack.items[item.kind].bundle.empty()) {
            item.bundle = item.id;
            item.count = 1 + shown.below(4);
        }
        state.level.edit().items.push_back(item);
    }
    return {game.sharedPack(), std::move(state)};
}

std::string textOf(const std::vector<PackEntry>& entries) {
    std::string text;
    for (const PackEntry& each : entries)
        text += fmt::format("#{} {} {} [{}] [{}] kind {} x{} weight {} price {}\n", each.id.value,
                            static_cast<int>(each.letter), each.name, each.nickname, each.note,
                            each.kind.value, each.count, each.weight, each.price);
    return text;
}

std::vector<PackEntry> packedIn(const HeroView& view) {
    std::vector<PackEntry> all;
    for (const PackEntry& entry : view.inventory())
        std::ranges::copy(view.contents(entry.id), std::back_inserter(all));
    return all;
}

/// All that a player or the auto-player is shown.
std::string lookOf(const Game& game) {
    const HeroView view(game);
    const HeroSheet sheet = view.sheet();
    std::string text = fmt::format("{}--\n{}--\n{}load {} burden {} debt {} gold {} turn {}\n",
                                   textOf(view.inventory()), textOf(view.underfoot()), textOf(packedIn(view)),
                                   sheet.load, sheet.burden, sheet.debt, sheet.gold, view.turn());
    std::vector<SensedItem> sensed;
    Senses(view).items(sensed);
    for (const SensedItem& each : sensed)
        text += fmt::format("#{} kind {} look {} x{} {:+} {}\n", each.id.value, each.guise.kind.value,
                            each.guise.look.value, each.count, each.plus, each.cursed);
    for (const Thing& thing : view.things())
        text += thing.name + '\n';
    for (const Discovery& each : view.discoveries())
        text += each.look + each.name + each.nickname + '\n';
    return text;
}

/// Anything that is not a way of finding out what an item is.
Command fiddle(const HeroView& view, Random& random) {
    const auto oneOf = [&](const std::vector<PackEntry>& entries) {
        return entries.empty() ? ItemId{} : Roller(random).pick(entries, "").id;
    };
    const std::vector<PackEntry> carried = view.inventory();
    const auto sack = std::ranges::find_if(carried, &PackEntry::container);
    switch (random.below(10)) {
    case 0: return {.kind = CommandKind::Drop, .item = oneOf(carried), .count = random.below(4)};
    case 1:
        return {.kind = CommandKind::Stash,
                .item = oneOf(carried),
                .other = sack != carried.end() ? sack->id : ItemId{}};
    case 2: return {.kind = CommandKind::Unpack, .item = oneOf(packedIn(view))};
    case 3:
        return {.kind = CommandKind::Call, .item = oneOf(carried), .text = random.below(2) == 0 ? "odd" : ""};
    case 4: return {.kind = CommandKind::Pay};
    case 5: return {.kind = CommandKind::PickUp};
    case 6: return {.kind = CommandKind::Drop, .item = oneOf(carried)};
    default: return {.kind = CommandKind::PickUp, .item = oneOf(view.underfoot())};
    }
}

std::string play(Game& game, const Command& command) {
    const Outcome outcome = game.apply(command);
    std::string told = outcome.refusal + brokenInvariant(game.pack(), game.state());
    for (const Message& message : narrate(game, outcome.events))
        told += message.text + '\n';
    return told + lookOf(game);
}

int indestructiblesIn(const Game& game) {
    std::ptrdiff_t total = 0;
    const auto count = [&](const std::vector<Item>& items) {
        total += std::ranges::count_if(items,
                                       [&](const Item& item) { return isIndestructible(game.pack(), item); });
    };
    const auto countOn = [&](const Level& level) {
        count(level.items);
        for (const Creature& monster : level.monsters)
            count(monster.items);
    };
    count(game.state().hero.items);
    countOn(*game.state().level);
    for (const Shared<Level>& kept : keptLevelsOf(game.state()))
        countOn(*kept);
    for (const Pursuer& pursuer : pursuersOf(game.state()))
        count(pursuer.monster.items);
    return static_cast<int>(total);
}

/// An effect at its most sweeping: on every row that it can name, and with every option that takes more.
Effect sweeping(const Pack& pack, const EffectEntry& word, ElementId element) {
    Effect effect{.word = word.value,
                  .amount = Dice::exactly(word.value == EffectWord::Damage ? 500 : 3),
                  .element = element};
    for (const Option option : {Option::Anything, Option::ForGood, Option::Everything}) {
        if (word.options.has(option))
            effect.options.add(option);
    }
    const TableSchema& table = schemaOf(word.subjectTable);
    for (std::size_t row = 0; word.subjects == Need::Required && row < table.size(pack); ++row)
        effect.subjects.push_back(table.idAt(pack, row));
    return effect;
}

} // namespace

class GroupingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void packsThatDifferOnlyInSecretsLookTheSame_data() {
        QTest::addColumn<bool>("inShop");
        QTest::newRow("in a room") << false;
        QTest::newRow("in a shop") << true;
    }

    void packsThatDifferOnlyInSecretsLookTheSame() {
        QFETCH(bool, inShop);
        int collapsed = 0;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const Game bare = emptyLevel(seed, inShop);
            const Random shown = Random::stream(seed, "shown");
            Game one = withHeap(bare, shown, Random::stream(seed, "one"));
            Game other = withHeap(bare, shown, Random::stream(seed, "other"));
            QVERIFY(one.state() != other.state());
            Random choices = Random::stream(seed, "commands");
            for (int i = 0; i < 150; ++i) {
                const Command command = fiddle(HeroView(one), choices);
                QCOMPARE(QString::fromStdString(play(one, command)),
                         QString::fromStdString(play(other, command)));
                QCOMPARE(brokenInvariant(one.pack(), one.state()), std::string());
                collapsed += HeroView(one).inventory().size() < one.state().hero.items.size() ? 1 : 0;
            }
        }
        QVERIFY(collapsed > 300);
    }

    void aLineThatSplitsPastTheLastLetterFallsOut() {
        const auto pack = changedPack(
            "crown", "[item: identify]\nuse = identify\n[hero: sellsword]\nkit = identify known\n");
        GameState state = Game(pack, NewGame{.seed = 1}).state();
        state.level.edit().monsters.clear();
        const std::size_t lying = state.level->items.size();
        for (int plus = 0; plus < mostLetters + 3; ++plus)
            state.hero.items.push_back({.id = newId<ItemId>(state),
                                        .kind = itemKindNamed(*pack, "dart"),
                                        .plus = plus,
                                        .letter = 1});
        Game game(pack, state);
        QVERIFY(game.apply({.kind = CommandKind::Use, .item = state.hero.items[0].id}).accepted());
        QVERIFY(game.apply({.kind = CommandKind::Answer, .item = state.hero.items[1].id}).accepted());
        QCOMPARE(std::ssize(HeroView(game).inventory()), mostLetters);
        QCOMPARE(game.state().level->items.size(), lying + 3);
        QCOMPARE(brokenInvariant(*pack, game.state()), std::string());
    }

    void linesChartsAndFadingAreSaved() {
        const auto pack = changedPack("crown", "[rules]\nfade_turns = 16\n[hero: sellsword]\nkit = pen; ink "
                                               "bottle; blank parchment; tin of salmon; empty tin\n");
        Game game(pack, NewGame{.seed = 1});
        game.apply({.kind = CommandKind::Use, .item = game.state().hero.items[0].id});
        QVERIFY(game.apply({.kind = CommandKind::Answer, .count = pack->rules.mapItem.value}).accepted());
        for (int turn = 0; turn < 4; ++turn)
            game.apply({CommandKind::Rest});
        QVERIFY(game.state().charts && game.state().level->memory->fade.width() > 0);

        std::map<Digest, std::string> parts;
        const Digest root = forEachPart(
            game.state(), [&](Digest digest, const PartEncoder& encode) { parts[digest] = encode(); });
        QVERIFY(readState(*pack, root, [&](Digest digest) { return parts.at(digest); }) == game.state());
    }

    void noEffectLosesWhatIsIndestructible() {
        const auto base = changedPack(
            "crown",
            "[rules]\nwanderer_chance = 0\n[item: probe]\nclass = wand\ncharges = 9\n"
            "[hero: sellsword]\nhit_points = 5000\nkit = probe; talisman of air\n"
            "[level: bench]\nmap = ------\n  | |....|\n  | ------\nstart = 1,1\n"
            "things = 2,1 item talisman of earth; 3,1 monster xvart awake; 3,1 item talisman of air\n");
        const ItemKindId probe = itemKindNamed(*base, "probe");
        const LevelPlanId bench = std::ranges::find(base->levels, "bench", &LevelPlan::name)->id;
        const MonsterId carrier = std::ranges::find(base->monsters, "xvart", &Monster::name)->id;
        const auto check = [&](const Effect& effect) {
            for (const Delivery delivery : {Delivery::Self, Delivery::Beam, Delivery::Ball}) {
                Pack pack = *base;
                pack.items.edit(probe).use = {{.delivery = delivery, .range = 4, .effects = {effect}}};
                pack.monsters.edit(carrier).attacks = {
                    {.delivery = Delivery::Burst, .range = 4, .effects = {effect}}};
                Game game(std::make_shared<const Pack>(std::move(pack)), NewGame{.seed = 1, .level = bench});
                game.apply({.kind = CommandKind::Use,
                            .direction = Direction::East,
                            .item = game.state().hero.items[0].id});
                game.apply({.kind = CommandKind::Answer, .monster = carrier});
                for (int turn = 0; turn < 4; ++turn)
                    game.apply({CommandKind::Rest});
                QVERIFY2(indestructiblesIn(game) == 3,
                         fmt::format("{} by {}", nameOf(effect.word), nameOf(delivery)).c_str());
            }
        };
        for (const EffectEntry& word : words<EffectWord>)
            check(sweeping(*base, word, {}));
        for (const Element& element : base->elements)
            check(sweeping(*base, wordOf(EffectWord::Damage), element.id));
    }
};

QTEST_GUILESS_MAIN(GroupingTest)
#include "grouping_test.moc"
