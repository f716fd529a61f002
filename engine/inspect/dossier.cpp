#include "engine/inspect/dossier.h"

#include "engine/inspect/facts.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

constexpr std::string_view whereFact = "where";

/// For what has no id that the hero could know. It is negative, so it is no item's.
int keyOf(Point cell) {
    return -1 - cell.y * longestMapSide - cell.x;
}

std::string textOf(Point cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

std::string inPack(char32_t letter) {
    return fmt::format("pack, {}", toUtf8(letter));
}

Subject knownHero(const HeroView& view, const Thing& figure) {
    const HeroSheet sheet = view.sheet();
    Subject hero{{Topic::Hero}, sheet.name, figure.glyph, figure.color, figure.at};
    hero.facts = {{"place", textOf(figure.at)},
                  {"hit points", std::to_string(sheet.hp)},
                  {"max hit points", std::to_string(sheet.maxHp)},
                  {"level", std::to_string(sheet.level)},
                  {"experience", std::to_string(sheet.experience)},
                  {"armour shown", std::to_string(sheet.armor)}};
    for (const StatView& stat : sheet.stats)
        hero.facts.push_back({stat.name, stat.text});
    std::string conditions = sheet.gripped ? "held" : "";
    for (const ConditionId condition : sheet.conditions)
        appendListed(conditions, view.pack().conditions[condition].name);
    hero.facts.push_back({"gold", std::to_string(sheet.gold)});
    hero.facts.push_back({"hunger", std::string(nameOf(sheet.hunger))});
    hero.facts.push_back({"conditions", conditions});
    return hero;
}

Subject knownThing(const Thing& thing) {
    Subject subject{{Topic::Item, keyOf(thing.at)}, thing.name, thing.glyph, thing.color, thing.at, true};
    if (thing.kind == ThingKind::Monster) {
        subject.key = {Topic::Monster, thing.creature.value};
        subject.facts = {{"place", textOf(thing.at)}, {"state", thing.state}};
    } else if (thing.kind == ThingKind::Trap) {
        subject.key.topic = Topic::Trap;
        subject.facts = {{"place", textOf(thing.at)}};
    } else {
        subject.facts = {{std::string(whereFact), "floor"}, {"place", textOf(thing.at)}};
    }
    return subject;
}

class Truth {
public:
    Truth(const Game& game, Dossier& dossier)
        : game_(game), pack_(game.pack()), state_(game.state()), subjects_(dossier.subjects) {}

    void gather() {
        addGame();
        addHero();
        for (const Creature& monster : state_.level->monsters)
            addMonster(monster);
        for (const Item& item : state_.level->items)
            addItem(item, nullptr);
        for (const Trap& trap : state_.level->traps) {
            const TrapKind& kind = pack_.traps[trap.kind];
            subjects_.push_back({{Topic::Trap, keyOf(trap.at)},
                                 kind.name,
                                 kind.glyph,
                                 kind.color,
                                 trap.at,
                                 true,
                                 factsOf(pack_, trap)});
        }
        addLore();
    }

private:
    void addGame() {
        Subject& game =
            subjects_.emplace_back(Subject{.name = "game", .facts = factsOf(pack_, *state_.level)});
        std::ranges::move(factsOf(pack_, state_), std::back_inserter(game.facts));
    }

    void addHero() {
        const Creature& hero = state_.hero;
        const Hero& role = pack_.heroes[hero.role];
        const HeroSheet sheet = HeroView(game_).sheet();
        Subject subject{{Topic::Hero}, state_.heroName, role.glyph,          role.color,
                        hero.at,       false,           factsOf(pack_, hero)};
        const auto after = [&](std::string_view name) {
            return std::next(std::ranges::find(subject.facts, name, &Fact::name));
        };
        subject.facts.insert(after("armour"), {"armour shown", std::to_string(sheet.armor)});
        subject.facts.insert(after("food"), {"hunger", std::string(nameOf(sheet.hunger))});
        subjects_.push_back(std::move(subject));
        for (const Item& item : hero.items)
            addItem(item, &hero);
    }

    void addMonster(const Creature& monster) {
        const Monster& kind = pack_.monsters[monster.kind];
        subjects_.push_back({{Topic::Monster, monster.id.value},
                             kind.name,
                             kind.glyph,
                             kind.color,
                             monster.at,
                             true,
                             factsOf(pack_, monster)});
        for (const Item& item : monster.items)
            addItem(item, &monster);
    }

    void addItem(const Item& item, const Creature* holder) {
        const ItemClass& itemClass = pack_.classOf(item.kind);
        const bool carried = holder != nullptr;
        Subject subject{{Topic::Item, item.id.value},
                        trueKindName(pack_, *state_.lore, item.kind),
                        itemClass.glyph,
                        itemClass.color,
                        carried ? holder->at : item.at,
                        !carried || !holder->isHero(),
                        factsOf(pack_, item)};
        std::string where = "floor";
        if (carried) {
            where = holder->isHero() ? inPack(letterOf(item)) : pack_.monsters[holder->kind].name;
            std::erase_if(subject.facts, [](const Fact& fact) { return fact.name == "place"; });
        }
        subject.facts.insert(subject.facts.begin(), {std::string(whereFact), std::move(where)});
        subjects_.push_back(std::move(subject));
    }

    void addLore() {
        for (const ItemLore& lore : state_.lore->items) {
            if (!lore.appearance)
                continue;
            const ItemClass& itemClass = pack_.classOf(lore.kind);
            subjects_.push_back({{Topic::Appearance, lore.kind.value},
                                 lookName(pack_, *state_.lore, lore.kind),
                                 itemClass.glyph,
                                 itemClass.color,
                                 {},
                                 false,
                                 factsOf(pack_, lore)});
        }
        for (const MonsterLore& lore : state_.lore->monsters) {
            const Monster& kind = pack_.monsters[lore.kind];
            subjects_.push_back({{Topic::Species, lore.kind.value},
                                 "every " + kind.name,
                                 kind.glyph,
                                 kind.color,
                                 {},
                                 false,
                                 factsOf(pack_, lore)});
        }
    }

    const Game& game_;
    const Pack& pack_;
    const GameState& state_;
    std::vector<Subject>& subjects_;
};

} // namespace

const Fact* Subject::fact(std::string_view factName) const {
    const auto found = std::ranges::find(facts, factName, &Fact::name);
    return found != facts.end() ? &*found : nullptr;
}

const Subject* Dossier::find(SubjectKey key) const {
    const auto found = std::ranges::find(subjects, key, &Subject::key);
    return found != subjects.end() ? &*found : nullptr;
}

Dossier dossierOf(const HeroView& view) {
    Dossier dossier{Knowledge::Hero, view.depth()};
    std::vector<Subject>& subjects = dossier.subjects;
    subjects.push_back({.name = "game",
                        .facts = {{"depth", std::to_string(view.depth())},
                                  {"status", std::string(nameOf(view.status()))},
                                  {"turn", std::to_string(view.turn()), true}}});
    std::vector<Thing> things = view.things();
    subjects.push_back(knownHero(view, things.back()));
    things.pop_back();
    for (const PackEntry& entry : view.inventory()) {
        subjects.push_back(
            {{Topic::Item, entry.id.value}, entry.name, entry.glyph, entry.color, view.position()});
        subjects.back().facts = {{std::string(whereFact), inPack(entry.letter)},
                                 {"note", entry.note},
                                 {"nickname", entry.nickname}};
    }
    std::ranges::transform(things, std::back_inserter(subjects), knownThing);
    for (const Discovery& known : view.discoveries()) {
        const ItemClass& itemClass = view.pack().classes[known.itemClass];
        // The kind's own id would give away what a nicknamed look is.
        const auto id = static_cast<int>(Random::stream(0, known.look).state % largestNumber);
        subjects.push_back({{Topic::Appearance, id}, known.look, itemClass.glyph, itemClass.color});
        subjects.back().facts = {{"kind", known.name}, {"nickname", known.nickname}};
    }
    return dossier;
}

Dossier dossierOf(const Game& game, Knowledge knowledge) {
    if (knowledge == Knowledge::Hero)
        return dossierOf(HeroView(game));
    Dossier dossier{knowledge, game.state().level->depth};
    Truth(game, dossier).gather();
    return dossier;
}

} // namespace yendor
