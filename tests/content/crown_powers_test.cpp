// Every power of the Crown's design can be had in a generated game, and every deadly attack has an answer.
#include "engine/content/schema.h"
#include "engine/generate/levels.h"
#include "engine/world/prowess.h"
#include "tests/support/packs.h"

#include <QTest>

#include <set>

using namespace yendor;

namespace {

struct Source {
    const char* power;
    const char* item;
    const char* words; ///< What the item's row must come down to.
};

constexpr auto powerSources = std::to_array<Source>({
    // Knowledge
    {"clairvoyance", "potion/clairvoyance", "scry"},
    {"magic mapping", "scroll/magic mapping", "map"},
    {"map-by-sight", "potion/memory", "maps by sight"},
    {"map-by-sight", "scroll/cartography", "maps by sight"},
    {"memory enhancer", "potion/memory", "remembers"},
    {"memory enhancer", "ring/memory", "remembers"},
    {"auto-map object", "magic atlas", "charts"},
    {"infravision", "potion/infravision", "infravision"},
    {"x-ray vision", "potion/x-ray vision", "x-ray vision"},
    {"true seeing", "potion/true seeing", "true sight"},
    {"see invisible", "ring/see invisible", "sees invisible"},
    {"detect magic", "potion/magic detection", "detect magic"},
    {"detect monster", "potion/monster detection", "telepathic"},
    {"detect trap", "scroll/trap detection", "detect traps"},
    {"detect secret door", "scroll/secret door detection", "detect secrets"},
    {"detect food", "scroll/food detection", "detect food"},
    {"locate object", "scroll/locate object", "locate"},
    {"identify", "scroll/identify", "identify"},
    {"amnesia", "scroll/amnesia", "forget"},
    // Rays and blasts
    {"magic missile", "wand/magic missile", "as force"},
    {"magic missile", "scroll/magic missile", "as force"},
    {"fire bolt", "wand/fire bolt", "as fire"},
    {"fire ball", "wand/fire ball", "as fire"},
    {"fire ball", "scroll/fire ball", "as fire"},
    {"lightning bolt", "wand/lightning bolt", "as lightning"},
    {"lightning ball", "scroll/lightning ball", "as lightning"},
    {"ice bolt", "wand/ice bolt", "as cold"},
    {"cold ball", "scroll/cold ball", "as cold"},
    {"earth bolt", "wand/earth bolt", "as earth"},
    {"earth ball", "scroll/gravel blast", "as earth"},
    {"air bolt", "wand/air bolt", "as air"},
    {"air ball", "scroll/whirlwind", "as air"},
    {"acid", "wand/acid", "as acid"},
    {"stinking cloud", "scroll/stinking cloud", "as gas"},
    {"disintegrate", "wand/disintegration", "disintegrate"},
    {"death", "wand/death", "slay"},
    // Body
    {"heal self", "potion/healing", "heal"},
    {"heal self", "scroll/mending", "heal"},
    {"heal other", "wand/heal monster", "heal"},
    {"harm self", "potion/harm", "damage"},
    {"harm other", "wand/harm", "damage"},
    {"regenerate self", "potion/regeneration", "heals"},
    {"regenerate self", "ring/regeneration", "regenerates"},
    {"regenerate other", "wand/regenerate monster", "heals"},
    {"vampiric regeneration", "ring/vampiric regeneration", "vampiric"},
    {"haste self", "potion/speed", "hasted"},
    {"haste other", "wand/haste monster", "hasted"},
    {"slow self", "potion/slowness", "slowed"},
    {"slow other", "wand/slow monster", "slowed"},
    {"sleep self", "potion/sleep", "asleep"},
    {"sleep other", "wand/sleep", "asleep"},
    {"paralysis", "potion/paralysis", "paralysed"},
    {"paralysis", "wand/paralysis", "paralysed"},
    {"polymorph self", "potion/polymorph", "polymorph"},
    {"polymorph other", "wand/polymorph", "polymorph"},
    {"invisibility self", "potion/invisibility", "invisible"},
    {"invisibility other", "wand/make invisible", "invisible"},
    {"flesh to stone", "wand/flesh to stone", "petrify"},
    {"stone to flesh", "wand/stone to flesh", "soften"},
    {"giant strength", "potion/giant strength", "might"},
    {"heroism", "potion/heroism", "accuracy"},
    {"slow digestion", "ring/slow digestion", "appetite -"},
    {"restore stat", "potion/restoration", "restore strength"},
    {"increase stat", "potion/gain strength", "raise strength"},
    {"decrease stat", "potion/weakness", "drain strength"},
    {"gain life energy", "potion/gain life energy", "raise level"},
    {"drain life energy", "potion/drain life energy", "drain level"},
    {"drain life energy", "wand/draining", "drain level"},
    // Mind
    {"fear self", "potion/dread", "terrified"},
    {"fear other", "wand/fear", "terrified"},
    {"fear other", "scroll/fear", "terrified"},
    {"confusion", "potion/confusion", "confused"},
    {"confusion", "wand/confusion", "confused"},
    {"hold monster", "scroll/hold monster", "spellbound"},
    {"charm monster", "scroll/charm monster", "tame"},
    {"charm monster", "wand/charm monster", "tame"},
    {"berserking", "potion/berserking", "berserk"},
    {"conflict", "ring/conflict", "conflict"},
    {"undead turning", "scroll/undead turning", "if undead"},
    {"summon monster", "scroll/summon monster", "summon"},
    {"summon monster", "scroll/summon ally", "friendly"},
    // Movement
    {"teleport self", "scroll/teleportation", "teleport"},
    {"teleport other", "wand/teleport monster", "teleport"},
    {"teleport control", "ring/teleport control", "controls teleport"},
    {"blinking", "scroll/blinking", "teleport 6"},
    {"phasing", "potion/phasing", "passes walls"},
    {"flying", "potion/flying", "soars"},
    {"flying", "ring/flying", "soars"},
    {"stealth", "ring/stealth", "stealthy"},
    // Defence
    {"protection", "ring/protection", "protection"},
    {"protection", "scroll/protection", "protection"},
    {"invulnerability", "potion/invulnerability", "invulnerable"},
    {"magic resistance", "ring/magic resistance", "resists magic"},
    {"resist effect", "potion/resistance", "immune"},
    {"resist effect", "ring/fire resistance", "resists fire"},
    {"spell turning", "ring/spell turning", "turns spells"},
    {"spell absorption", "ring/spell absorption", "absorbs spells"},
    {"mirror image", "scroll/mirror image", "mirror"},
    // The place
    {"digging", "wand/digging", "dig"},
    {"light", "scroll/light", "light"},
    {"light", "wand/light", "light"},
    {"darkness", "scroll/darkness", "darken"},
    {"web", "wand/webs", "spread web"},
    {"wizard lock", "scroll/wizard lock", "lock"},
    {"knock", "scroll/knock", "knock"},
    {"disarm trap", "scroll/disarming", "disarm"},
    {"set trap", "scroll/trapping", "set trap"},
    // Things
    {"enchant up", "scroll/enchant weapon", "improve"},
    {"enchant up", "scroll/enchant armor", "improve"},
    {"enchant down", "scroll/disenchantment", "corrode"},
    {"recharging", "scroll/recharging", "recharge"},
    {"cancellation", "wand/cancellation", "cancel"},
    {"curse", "scroll/curse", "curse"},
    {"remove curse", "scroll/remove curse", "remove curse"},
    {"write", "pen", "write"},
    {"erase", "scroll/erasure", "erase"},
    {"create artifact", "scroll/create artifact", "create artifact"},
    {"destroy artifact", "scroll/destroy artifact", "destroy artifact"},
    // Other
    {"power booster", "potion/power", "deep mana"},
    {"power booster", "ring/power", "deep mana"},
    {"regenerate power", "ring/regenerate power", "regains mana"},
    {"genocide", "scroll/genocide", "genocide"},
    {"false genocide", "scroll/false genocide", "reversed"},
});

using Kinds = std::set<ItemKindId>;

const Pack& crown() {
    return *test::builtInPack("crown");
}

std::string cellOf(TableId table, int id, std::string_view column) {
    const TableSchema& schema = schemaOf(table);
    const std::optional<std::size_t> row = schema.rowWithId(crown(), id);
    return row ? schema.cell(crown(), *row, *schema.column(column)) : "";
}

/// Unset if the pack has no such item.
ItemKindId kindNamed(std::string_view name) {
    const TableSchema& items = schemaOf(TableId::Items);
    const std::vector<std::size_t> rows = items.rowsNamed(crown(), name);
    return {rows.size() == 1 ? items.idAt(crown(), rows.front()) : 0};
}

/// An item's use and traits, with the recipes that it invokes and the traits of the conditions that it
/// inflicts.
std::string workingsOf(ItemKindId kind) {
    std::string text =
        cellOf(TableId::Items, kind.value, "use") + ' ' + cellOf(TableId::Items, kind.value, "traits");
    for (const Power& power : crown().items[kind].use) {
        for (const Effect& effect : power.effects) {
            if (effect.word == EffectWord::Invoke)
                text += ' ' + cellOf(TableId::Recipes, effect.subjects.front(), "effects");
            if (effect.word == EffectWord::Inflict)
                text += ' ' + cellOf(TableId::Conditions, effect.subjects.front(), "traits");
        }
    }
    return text;
}

/// What lies in one game's levels down to a depth, is on sale there, or is carried by their monsters.
Kinds kindsInGame(int seed, int lastDepth) {
    GameState state;
    state.seed = static_cast<std::uint64_t>(seed);
    Kinds kinds;
    const auto note = [&](const std::vector<Item>& items) {
        for (const Item& item : items)
            kinds.insert(item.kind);
    };
    for (int depth = 1; depth <= lastDepth; ++depth) {
        const Level level = generateLevel(crown(), state, depth).level;
        note(level.items);
        for (const Creature& monster : level.monsters)
            note(monster.items);
    }
    return kinds;
}

/// The shallowest depth of any monster whose attacks mention some words; 0 if there is none.
int firstDepthOf(std::string_view attack) {
    int first = 0;
    for (const Monster& kind : crown().monsters) {
        if (kind.depths.first > 0 && (first == 0 || kind.depths.first < first) &&
            cellOf(TableId::Monsters, kind.id.value, "attacks").find(attack) != std::string::npos)
            first = kind.depths.first;
    }
    return first;
}

} // namespace

class CrownPowersTest : public QObject {
    Q_OBJECT

    Kinds found_;

private Q_SLOTS:
    void initTestCase() {
        constexpr int mostGames = 400;
        const auto isFound = [&](const Source& source) { return found_.contains(kindNamed(source.item)); };
        int games = 0;
        while (games < mostGames && !std::ranges::all_of(powerSources, isFound))
            found_.merge(kindsInGame(++games, crown().rules.lastDepth));
        qInfo("Looked through %d games", games);
    }

    void everyPowerTurnsUp_data() {
        QTest::addColumn<QByteArray>("item");
        QTest::addColumn<QString>("words");
        for (const Source& source : powerSources)
            QTest::addRow("%s: %s", source.power, source.item)
                << QByteArray(source.item) << QString(source.words);
    }

    void everyPowerTurnsUp() {
        QFETCH(const QByteArray, item);
        QFETCH(const QString, words);
        const ItemKindId kind = kindNamed(item.toStdString());
        QVERIFY2(kind, "the pack has no such item");
        const QString workings = QString::fromStdString(workingsOf(kind));
        QVERIFY2(workings.contains(words), qPrintable(workings));
        QVERIFY2(found_.contains(kind), "no generated level had one");
    }

    void aHeroWhoCanLearnASpellCanAffordIt() {
        Creature hero{.role = crown().heroes.row(0).id};
        int taught = 0;
        for (const ItemKind& kind : crown().items) {
            if (!kind.teaches)
                continue;
            const Spell& spell = crown().spells[kind.teaches];
            hero.level = spell.level;
            QVERIFY2(spell.mana <= mostManaOf(crown(), hero), spell.name.c_str());
            ++taught;
        }
        QVERIFY(taught >= 30);
    }

    void anAnswerComesBeforeTheAttack_data() {
        QTest::addColumn<QByteArray>("attack");
        QTest::addColumn<QByteArrayList>("answers");
        const QByteArrayList healing{"potion/healing", "potion/extra healing", "scroll/mending"};
        const auto add = [](const char* attack, const QByteArrayList& answers) {
            QTest::newRow(attack) << QByteArray(attack) << answers;
        };
        add("venomous", healing + QByteArrayList{"potion/antidote", "ring/good health"});
        add("diseased", healing + QByteArrayList{"potion/antidote", "ring/good health"});
        add("maiming", healing);
        add("petrifaction", healing + QByteArrayList{"potion/suppleness", "potion/acid", "ring/free action"});
        add("paralysing", {"potion/suppleness", "ring/free action", "scroll/undead turning"});
        add("draining", {"ring/life protection", "scroll/undead turning", "potion/gain life energy"});
        add("drowning", {"potion/gills", "scroll/teleportation", "scroll/blinking"});
    }

    void anAnswerComesBeforeTheAttack() {
        QFETCH(const QByteArray, attack);
        QFETCH(const QByteArrayList, answers);
        constexpr int games = 60;
        const int depth = std::min(firstDepthOf(attack.toStdString()), crown().rules.lastDepth + 1);
        QVERIFY(depth > 1);
        int prepared = 0;
        for (int seed = 1; seed <= games; ++seed) {
            const Kinds kinds = kindsInGame(seed, depth - 1);
            const auto isThere = [&](const QByteArray& answer) {
                return kinds.contains(kindNamed(answer.toStdString()));
            };
            prepared += std::ranges::any_of(answers, isThere) ? 1 : 0;
        }
        qInfo("Met from depth %d; %d of %d games have an answer above that", depth, prepared, games);
        QVERIFY(2 * prepared > games);
    }
};

QTEST_GUILESS_MAIN(CrownPowersTest)
#include "crown_powers_test.moc"
