#include "engine/inspect/facts.h"

#include "engine/content/cells.h"
#include "engine/world/burden.h"
#include "engine/world/description.h"
#include "engine/world/stats.h"

namespace yendor {
namespace {

/// Beyond any game's needs, and small enough that no sum of them overflows.
constexpr int largestEdit = 100'000'000;

enum class Standing : std::uint8_t { Editable, Fixed, Bookkeeping };

struct Presentation {
    std::string_view member;
    std::string_view name = {}; ///< If the member's own will not do.
    Standing standing = Standing::Editable;
    bool occasional = false; ///< It is dormant while it is at its default.
};

/// A member that is not listed is shown under its own name, and can be edited if its type has a text form.
constexpr auto presentations = std::to_array<Presentation>({
    {"hp", "hit points"},
    {"max_hp", "max hit points"},
    {"armor", "armour"},
    {"at", "place"},
    {"active", "awake"},
    {"gained", "gained traits"},
    {"pose", "disguise"},
    {"plan", "drawn level"},
    {"known", "identified"},
    {"kind", {}, Standing::Fixed},
    {"role", {}, Standing::Bookkeeping},
    {"id", {}, Standing::Bookkeeping},
    {"bundle", {}, Standing::Bookkeeping},
    {"letter", {}, Standing::Bookkeeping},
    {"handled", {}, Standing::Bookkeeping},
    {"energy", {}, Standing::Bookkeeping},
    {"quiet_turns", {}, Standing::Bookkeeping},
    {"gone", {}, Standing::Bookkeeping},
    {"turn", {}, Standing::Bookkeeping},
    {"wanderer_wait", {}, Standing::Bookkeeping},
    {"wanderer_ticks", {}, Standing::Bookkeeping},
    {"helpless_turns", {}, Standing::Bookkeeping},
    {"levels_without_food", {}, Standing::Bookkeeping},
    {"random", "dice", Standing::Bookkeeping},
    {"last_id", {}, Standing::Bookkeeping},
    {"phase", {}, Standing::Bookkeeping},
    {"phase_begun", {}, Standing::Bookkeeping},
    {"left_at", {}, Standing::Bookkeeping},
    {"look_worth", {}, Standing::Bookkeeping},
    {"made", {}, Standing::Bookkeeping},
    {"stance", {}, Standing::Editable, true},
    {"hidden", {}, Standing::Editable, true},
    {"name", "called", Standing::Editable, true},
    {"true_kind", {}, Standing::Fixed, true},
    {"swallowed", {}, Standing::Fixed, true},
    {"struck", {}, Standing::Bookkeeping, true},
    {"timer", {}, Standing::Bookkeeping, true},
    {"trail", {}, Standing::Bookkeeping},
    {"of", "corpse of", Standing::Editable, true},
    {"born", "died on turn", Standing::Editable, true},
    {"load", "extra weight", Standing::Fixed, true},
    {"inside", {}, Standing::Bookkeeping},
    {"unpaid", {}, Standing::Fixed, true},
    {"unseen", "invisible", Standing::Editable, true},
    {"once", "works once", Standing::Fixed, true},
    {"killed", {}, Standing::Fixed, true},
    {"left_on", {}, Standing::Bookkeeping, true},
    {"scent", {}, Standing::Bookkeeping},
    {"escort", "guard's"},
    {"guard", "id"},
    {"last_dunned", {}, Standing::Bookkeeping},
    {"deeds", "score:"},
    {"warning", "last warning", Standing::Bookkeeping},
    {"meal", {}, Standing::Bookkeeping, true},
    {"may_be_haunted", {}, Standing::Bookkeeping, true},
    {"race", {}, Standing::Fixed, true},
    {"slumber", {}, Standing::Editable, true},
    {"mana", {}, Standing::Editable, true},
    {"hp_part", {}, Standing::Bookkeeping, true},
    {"mana_part", {}, Standing::Bookkeeping, true},
    {"experience_part", {}, Standing::Bookkeeping, true},
    {"births", {}, Standing::Bookkeeping, true},
    {"resting", {}, Standing::Bookkeeping, true},
    {"reputation", {}, Standing::Fixed, true},
    {"champion", {}, Standing::Fixed, true},
    {"motive", "in mind:"},
    {"maimed", {}, Standing::Editable, true},
    {"images", "mirror images", Standing::Editable, true},
    {"charmer", "charmed by", Standing::Fixed, true},
    {"stepped_in", {}, Standing::Bookkeeping, true},
    {"hazardous", {}, Standing::Bookkeeping, true},
    {"singly", {}, Standing::Bookkeeping, true},
    {"virtue", {}, Standing::Fixed, true},
    {"memory_clock", {}, Standing::Bookkeeping, true},
    {"to", "making for", Standing::Fixed},
    {"vantage", "scrying"},
    {"held", {}, Standing::Bookkeeping, true},
    {"met", {}, Standing::Bookkeeping, true},
    {"met_on", {}, Standing::Bookkeeping, true},
    {"tally", {}, Standing::Bookkeeping, true},
});

Presentation presentationOf(std::string_view member) {
    const auto found = std::ranges::find(presentations, member, &Presentation::member);
    return found != presentations.end() ? *found : Presentation{member};
}

std::string nameOf(const Presentation& shown) {
    return shown.name.empty() ? replaced(shown.member, "_", " ") : std::string(shown.name);
}

template <typename Value>
constexpr bool isRowId = false;
template <TableId Table, typename Rep>
constexpr bool isRowId<RowId<Table, Rep>> = true;

/// The types whose text can be read back.
template <typename Value>
concept Editable = std::same_as<Value, int> || std::same_as<Value, bool> || std::same_as<Value, Point> ||
                   std::same_as<Value, Traits> || std::same_as<Value, std::vector<Affliction>> ||
                   std::same_as<Value, std::string> || std::same_as<Value, Stance> || isRowId<Value>;

/// `confused 12, blind`.
void write(PhraseWriter& out, const std::vector<Affliction>& afflictions) {
    for (const Affliction& affliction : afflictions) {
        if (&affliction != afflictions.data())
            out.raw(",");
        out.reference(TableId::Conditions, affliction.condition.value);
        if (affliction.left > 0)
            out.word(std::to_string(affliction.left));
    }
}

void read(PhraseReader& in, std::vector<Affliction>& afflictions) {
    while (!in.atEnd()) {
        const ConditionId condition{in.reference(TableId::Conditions)};
        if (std::ranges::count(afflictions, condition, &Affliction::condition) > 0)
            fail("a condition is listed twice");
        afflictions.push_back({condition, in.atSeparator() ? 0 : in.integer(0, largestEdit)});
        if (!in.take(";") && !in.take(","))
            break;
    }
}

template <typename Value>
Value parsed(const Pack& pack, std::string_view text) {
    const Column column{.type = CellType::Text, .low = -largestEdit, .high = largestEdit};
    Value value{};
    if constexpr (std::same_as<Value, std::string>) {
        value = readText(column, text);
        if (characterCount(value) > longestName)
            fail("a label has at most {} characters", longestName);
    } else {
        PhraseReader in(text, pack, column);
        read(in, value);
        if (!in.atEnd())
            in.expected("nothing more");
    }
    return value;
}

/// The members that are shown as a fact for each of their own.
template <typename Value>
concept Grouped = std::same_as<Value, Shop> || std::same_as<Value, Escort> || std::same_as<Value, Labor> ||
                  std::same_as<Value, Fetters> || std::same_as<Value, Deeds> ||
                  std::same_as<Value, Warning> || std::same_as<Value, Motive> || std::same_as<Value, Vantage>;

std::string entryOf(const Pack& /*pack*/, Point cell) {
    return toText(cell);
}

std::string entryOf(const Pack& pack, const Breach& breach) {
    return entryOf(pack, breach.at);
}

std::string entryOf(const Pack& pack, TrapKindId trap) {
    return pack.traps[trap].name;
}

std::string entryOf(const Pack& pack, const GateEnd& end) {
    return fmt::format("{} ({}) at {}", pack.gates[end.gate].name, end.onward ? "start" : "end",
                       entryOf(pack, end.at));
}

std::string entryOf(const Pack& pack, const Patch& patch) {
    return fmt::format("{} at {}", pack.terrain[patch.terrain].name, entryOf(pack, patch.at));
}

template <typename Value>
concept Listed = requires(const Pack& pack, const Value& list) { entryOf(pack, list.front()); };

/// Nothing for a member that is a subject of its own, or a list of them.
template <typename Value>
std::optional<std::string> textOf(const Pack& pack, const Value& value) {
    if constexpr (std::same_as<Value, std::string>) {
        return value;
    } else if constexpr (std::same_as<Value, ItemKindId>) {
        return pack.items[value].name;
    } else if constexpr (Editable<Value> || Named<Value>) {
        PhraseWriter out(pack);
        write(out, value);
        return out.takeText();
    } else if constexpr (std::same_as<Value, CreatureId> || std::same_as<Value, ItemId>) {
        return value ? fmt::format("#{}", value.value) : "";
    } else if constexpr (std::same_as<Value, RegionId>) {
        return std::to_string(value.value);
    } else if constexpr (Listed<Value>) {
        std::string list;
        for (const auto& entry : value)
            appendListed(list, entryOf(pack, entry), "; ");
        return list;
    } else if constexpr (std::same_as<Value, std::uint64_t>) {
        return std::to_string(value);
    } else if constexpr (std::same_as<Value, Random>) {
        return fmt::format("{:016x}", value.state);
    } else if constexpr (std::same_as<Value, Pose>) {
        return value.item ? pack.classOf(value.item).name : pack.terrain[value.terrain].name;
    } else if constexpr (std::same_as<Value, Question>) {
        return value ? std::string(yendor::nameOf(value.kind)) : "";
    } else {
        return std::nullopt;
    }
}

template <Described Owner>
std::vector<Fact> describedFacts(const Pack& pack, const Owner& owner) {
    static const Owner blank{};
    std::vector<Fact> facts;
    forEachMember<Owner>([&]<typename Value>(std::string_view member, Value Owner::* pointer) {
        const Presentation shown = presentationOf(member);
        const Value& value = owner.*pointer;
        const bool minor = shown.standing == Standing::Bookkeeping;
        if constexpr (Grouped<Value>) {
            for (const Fact& own : describedFacts(pack, value))
                facts.push_back(
                    {nameOf(shown) + ' ' + own.name, own.text, minor || own.minor, false, value == Value{}});
        } else if (std::optional<std::string> text = textOf(pack, value)) {
            facts.push_back({nameOf(shown), std::move(*text), minor,
                             Editable<Value> && shown.standing == Standing::Editable,
                             shown.occasional && value == blank.*pointer});
        }
    });
    return facts;
}

template <Described Owner>
void setDescribed(const Pack& pack, Owner& owner, std::string_view name, std::string_view text) {
    bool found = false;
    forEachMember<Owner>([&]<typename Value>(std::string_view member, Value Owner::* pointer) {
        if constexpr (Editable<Value>) {
            const Presentation shown = presentationOf(member);
            if (shown.standing != Standing::Editable || nameOf(shown) != name)
                return;
            owner.*pointer = parsed<Value>(pack, text);
            found = true;
        }
    });
    if (!found)
        fail("\"{}\" cannot be changed", printable(name));
}

/// `16`, or `18/76` as `statText` writes it.
int statFrom(const Stat& stat, std::string_view text) {
    for (int value = stat.lowest; value <= std::min(stat.highest, stat.lowest + mostDice); ++value) {
        if (statText(stat, value) == trimmed(text))
            return value;
    }
    const std::optional<int> number = parseNumber<int>(trimmed(text));
    if (!number || *number < stat.lowest || *number > stat.highest)
        fail("{} goes from {} to {}", stat.name, statText(stat, stat.lowest), statText(stat, stat.highest));
    return *number;
}

} // namespace

std::vector<Fact> factsOf(const Pack& pack, const GameState& state) {
    return describedFacts(pack, state);
}

std::vector<Fact> factsOf(const Pack& pack, const Level& level) {
    return describedFacts(pack, level);
}

std::vector<Fact> factsOf(const Pack& pack, const Creature& creature) {
    std::vector<Fact> facts = describedFacts(pack, creature);
    constexpr std::array ofMonsters{"awake", "cancelled", "gazed", "stance", "hidden", "called", "slumber"};
    for (Fact& fact : facts) {
        if (creature.isHero() && std::ranges::count(ofMonsters, fact.name) > 0)
            fact = {fact.name, fact.text, true, false, fact.dormant};
        if (fact.name == "mana" && !pack.heroes[creature.role].castsWith.empty())
            fact.dormant = false;
    }
    auto place = std::ranges::find(facts, nameOf(presentationOf("energy")), &Fact::name);
    for (const Stat& stat : pack.stats) {
        const std::string text = statText(stat, baseStat(pack, creature, stat.id).value);
        place =
            std::next(facts.insert(place, {stat.name, text, false, true, stat.hidden && !creature.isHero()}));
    }
    return facts;
}

Fact lessonsOf(const Pack& pack, const GameState& state, CreatureId learner) {
    Fact fact{"has learned to avoid", {}};
    for (const Lesson& lesson : state.lessons) {
        if (lesson.learner != learner)
            continue;
        std::string ward(yendor::nameOf(lesson.ward));
        const TableSchema& table = schemaOf(wordOf(lesson.ward).subject.value_or(TableId::Elements));
        if (const std::optional<std::size_t> row = table.rowWithId(pack, lesson.subject))
            appendListed(ward, table.nameAt(pack, *row), " ");
        appendListed(fact.text, ward);
    }
    return fact;
}

std::vector<Fact> factsOf(const Pack& pack, const Pursuer& pursuer) {
    std::vector<Fact> facts = describedFacts(pack, pursuer);
    std::erase_if(facts, [&](const Fact& fact) {
        return fact.name == "goal" && pursuer.journey != Journey::Informing;
    });
    for (Fact& fact : facts) {
        fact.minor = fact.name != "journey" && fact.name != "due";
        fact.editable = fact.name == "due";
        if (fact.editable && pursuer.due == largestNumber) // It is where it was going.
            fact.text.clear();
    }
    for (Fact& fact : factsOf(pack, pursuer.monster)) {
        if (fact.name == "place")
            fact = {"set out from", fact.text, true};
        if (fact.name != "goal")
            facts.push_back(std::move(fact));
    }
    return facts;
}

std::vector<Fact> factsOf(const Pack& pack, const Item& item) {
    std::vector<Fact> facts = describedFacts(pack, item);
    if (pack.rules.carryingStat)
        facts.insert(std::ranges::find(facts, "plus", &Fact::name),
                     {"weight", std::to_string(weightOf(pack, item))});
    if (item.inside) { // Time stands still in there.
        for (Fact& fact : facts) {
            if (fact.name == nameOf(presentationOf("born")))
                fact = {"age", fact.text, false, false, !item.of};
        }
    }
    return facts;
}

std::vector<Fact> factsOf(const Pack& pack, const Trap& trap) {
    return describedFacts(pack, trap);
}

std::vector<Fact> factsOf(const Pack& pack, const Writing& writing) {
    return describedFacts(pack, writing);
}

std::vector<Fact> factsOf(const Pack& pack, const ItemLore& lore) {
    return describedFacts(pack, lore);
}

std::vector<Fact> factsOf(const Pack& pack, const MonsterLore& lore) {
    return describedFacts(pack, lore);
}

void setFact(const Pack& pack, Creature& creature, std::string_view name, std::string_view text) {
    const auto stat = std::ranges::find(pack.stats, name, &Stat::name);
    if (stat == pack.stats.end())
        return setDescribed(pack, creature, name, text);
    StatValue& own = editStat(pack, creature, stat->id);
    own.value = statFrom(*stat, text);
    own.best = std::max(own.best, own.value);
}

void setFact(const Pack& pack, Item& item, std::string_view name, std::string_view text) {
    setDescribed(pack, item, name, text);
}

void setFact(const Pack& pack, Pursuer& pursuer, std::string_view name, std::string_view text) {
    if (name == "due")
        setDescribed(pack, pursuer, name, text);
    else
        setFact(pack, pursuer.monster, name, text);
}

} // namespace yendor
