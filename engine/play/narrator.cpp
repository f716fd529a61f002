#include "engine/play/narrator.h"

#include "engine/content/schema.h"
#include "engine/play/aims.h"
#include "engine/play/illusion.h"
#include "engine/play/phrasebook.h"
#include "engine/world/geography.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

using Events = std::span<const Event>;

/// The grades of a warning.
constexpr std::array<std::string_view, 6> dangers{"as strong as you",  "a little stronger than you",
                                                  "stronger than you", "much stronger than you",
                                                  "far beyond you",    "dreadful"};

/// The grades of a critical hit.
constexpr std::array<std::string_view, 5> criticals{"shrewd", "fine", "splendid", "tremendous", "legendary"};

/// The blows of one round, or else one event.
Events firstBeat(Events events) {
    const Event& first = events.front();
    const auto sameRound = [&](const Event& event) {
        return isBlow(event.kind) && !event.item.id && event.actor.id == first.actor.id &&
               event.target.id == first.target.id;
    };
    const auto end = sameRound(first) ? std::ranges::find_if_not(events, sameRound) : events.begin() + 1;
    return {events.begin(), end};
}

/// Moves what a bolt did to its first victim ahead of any bounce that came after it.
std::vector<Event> inOrderOfFlight(Events events) {
    constexpr WordSet<EventKind> flight{EventKind::BoltBounced, EventKind::BoltPassed, EventKind::Dried};
    std::vector<Event> ordered(events.begin(), events.end());
    const auto isLate = [](const Event& event) {
        return event.kind == EventKind::BoltBounced && event.amount > 0;
    };
    for (auto late = std::ranges::find_if(ordered, isLate); late != ordered.end();) {
        const auto landed =
            std::find_if(late, ordered.end(), [&](const Event& event) { return !flight.has(event.kind); });
        const auto over = std::find_if(landed, ordered.end(), [&](const Event& event) {
            return event.target.id != landed->target.id || isBlow(event.kind);
        });
        std::rotate(late, landed, over);
        late = std::find_if(over, ordered.end(), isLate);
    }
    return ordered;
}

std::string timesText(int count) {
    return count == 1 ? "" : count == 2 ? " twice" : fmt::format(" {} times", count);
}

std::string_view useVerb(Use use) {
    constexpr std::array<std::string_view, words<Use>.size()> verbs{"use", "drink", "read",    "eat",
                                                                    "zap", "use",   "pour out"};
    return verbs[static_cast<std::size_t>(use)];
}

/// A pattern with the verb after a mark made to suit a plural: "{actor} takes hold" becomes "{actor} take
/// hold".
std::string inPlural(std::string_view pattern, std::string_view mark) {
    if (!pattern.starts_with(mark))
        return std::string(pattern);
    const std::string_view rest = pattern.substr(std::min(mark.size() + 1, pattern.size()));
    std::string_view verb = rest.substr(0, rest.find_first_of(" .,!"));
    const std::string_view after = rest.substr(verb.size());
    if (verb == "is")
        verb = "are";
    else if (verb.ends_with("ches") || verb.ends_with("shes") || verb.ends_with("oes"))
        verb.remove_suffix(2);
    else if (verb.ends_with('s'))
        verb.remove_suffix(1);
    return fmt::format("{} {}{}", mark, verb, after);
}

/// What befalls a monster is told plainly, unless it matters as much to the hero.
Tone toneOf(const Event& event) {
    using enum EventKind;
    constexpr WordSet<EventKind> telling{Angered, Calmed, Tamed, Split, Uncovered};
    if (event.target.hero || isHeard(event.kind) || telling.has(event.kind))
        return phrasingOf(event.kind).tone;
    return event.target.tame && (event.kind == Killed || event.kind == Drowned) ? Tone::Bad : Tone::Plain;
}

std::string_view doorPattern(bool opened, Fastening fastening) {
    switch (fastening) {
    case Fastening::Locked: return opened ? "You pick the lock." : "It is locked, and the lock defies you.";
    case Fastening::Stuck: return "It is stuck, and your shoulder does not shift it.";
    case Fastening::Heaped: return opened ? "You clear a way through the {row}." : "You dig at the {row}.";
    case Fastening::Spell: return opened ? "You break the spell on the door." : "A spell holds it shut.";
    case Fastening::None: break;
    }
    return "";
}

void addLines(std::vector<Message>& messages, int turn, Tone tone, std::string_view text) {
    for (const std::string_view line : split(text, '\n')) {
        if (!trimmed(line).empty())
            messages.push_back({turn, tone, std::string(trimmed(line))});
    }
}

class Narrator {
public:
    explicit Narrator(const Game& game) : pack_(game.pack()), state_(game.state()), lore_(*state_.lore) {}

    std::vector<Message> tell(Events events) {
        while (!events.empty()) {
            const Events beat = firstBeat(events);
            rest_ = events = events.subspan(beat.size());
            noteShape(beat.front());
            if (isBlow(beat.front().kind))
                tellRound(beat);
            else
                tellEvent(beat.front());
            previous_ = &beat.back();
        }
        return std::move(messages_);
    }

private:
    void add(Tone tone, std::string text) {
        if (!text.empty())
            messages_.push_back(
                {state_.turn, tone, capitalized(withHeroName(std::move(text), state_.heroName))});
    }

    bool nextIs(EventKind kind) const { return !rest_.empty() && rest_.front().kind == kind; }
    const Monster& seeming(const Who& who) const {
        return asItSeems(state_, pack_.monsters, who.kind, who.id.value);
    }
    std::string aMonster(const Who& who) const {
        return withArticle(withHeroName(seeming(who).name, state_.heroName), seeming(who).naming);
    }

    bool isPlural(const Who& who) const {
        return !who.hero && who.seen && seeming(who).naming == Naming::Plural;
    }

    std::string nameOf(const Who& who) const {
        if (who.hero)
            return "you";
        if (!who.seen)
            return "something";
        const Creature* const living = state_.level->monsterWith(who.id);
        if (living != nullptr && !living->name.empty() && !state_.hero.has(TraitWord::Hallucinating))
            return who.tame ? living->name : calledName(pack_, *living, true);
        return who.tame ? "your " + seeming(who).name : withThe(seeming(who).name, seeming(who).naming);
    }

    const Verb& verbOf(const Event& blow) const { return pack_.verbs[{blow.row}]; }

    /// A verb's own sentences are written for a monster's blow on the hero.
    bool hasOwnWords(const Event& blow) const {
        return blow.target.hero && !trimmed(verbOf(blow).wordings).empty();
    }

    std::string ownWords(const Event& blow) const {
        std::vector<std::string_view> lines = split(verbOf(blow).wordings, '\n');
        std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
        Random choice = Random::stream(state_.seed, "wording", {state_.turn, blow.actor.id.value});
        const std::string actor = nameOf(blow.actor);
        const std::array blanks{Blank{"{actor}", actor}, Blank{"{target}", "you"}};
        return filledIn(agreeing(trimmed(Roller(choice).pick(lines, "wording")), blow), blanks);
    }

    /// "claws you twice and bites you".
    std::string hitsText(Events round, bool thirdPerson) const {
        // Its verbs would give away an attacker that the hero cannot make out.
        const bool plain = !round.front().actor.seen || state_.hero.has(TraitWord::Hallucinating);
        std::vector<std::pair<int, int>> counts;
        for (const Event& blow : round) {
            if (blow.kind != EventKind::Hit || hasOwnWords(blow) || verbOf(blow).telling == Telling::Never)
                continue;
            if (const int verb = plain ? 0 : blow.row; counts.empty() || counts.back().first != verb)
                counts.emplace_back(verb, 0);
            ++counts.back().second;
        }
        std::string text;
        std::size_t left = counts.size();
        for (const auto& [row, count] : counts) {
            const std::string_view link = --left == 0 ? " and " : ", ";
            const Verb verb = row != 0 ? pack_.verbs[{row}] : Verb{.name = "hit", .thirdPerson = "hits"};
            text +=
                fmt::format("{}{} {}{}", text.empty() ? "" : link, thirdPerson ? verb.thirdPerson : verb.name,
                            nameOf(round.front().target), timesText(count));
        }
        return text;
    }

    void tellRound(Events round) {
        const Event& first = round.front();
        if ((!first.actor.seen && !first.target.seen) || (nextIs(EventKind::Killed) && !first.item.id))
            return;
        const bool thirdPerson = first.item.id || (!first.actor.hero && !isPlural(first.actor));
        const std::string subject =
            first.item.id ? "your " + kindName(pack_, lore_, first.item.kind) : nameOf(first.actor);
        const std::string hits = hitsText(round, thirdPerson);
        const auto isToldMiss = [&](const Event& blow) {
            return blow.kind == EventKind::Missed && verbOf(blow).telling == Telling::Always;
        };
        if (std::ranges::count(round, EventKind::Hit, &Event::kind) == 0 &&
            std::ranges::any_of(round, isToldMiss))
            add(Tone::Faint,
                fmt::format("{} {} {}.", subject, thirdPerson ? "misses" : "miss", nameOf(first.target)));
        if (!hits.empty())
            add(first.target.hero ? Tone::Bad : Tone::Plain, fmt::format("{} {}.", subject, hits));
        int told = 0;
        for (const Event& blow : round) {
            if (blow.kind == EventKind::Hit && hasOwnWords(blow) && verbOf(blow).telling != Telling::Never &&
                std::exchange(told, blow.row) != blow.row)
                add(blow.amount > 0 ? Tone::Bad : Tone::Plain, ownWords(blow));
        }
    }

    std::string boltName(const Event& event) const {
        const Element& element = pack_.elements[{event.row}];
        constexpr std::string_view usual = "bolt";
        std::string name = element.noun.empty() ? std::string(usual) : element.noun;
        // A pack has one noun for an element, whatever shape it comes in.
        const std::size_t word = name.find(usual);
        if (word != std::string::npos && (shape_ == Delivery::Ball || shape_ == Delivery::Breath))
            name.replace(word, usual.size(), shape_ == Delivery::Ball ? "ball" : "blast");
        return name;
    }

    void noteShape(const Event& event) {
        if (event.kind == EventKind::BoltFired)
            shape_ = static_cast<Delivery>(event.amount);
        else if (event.kind == EventKind::Cast && !pack_.spells[{event.row}].powers.empty())
            shape_ = pack_.spells[{event.row}].powers.front().delivery;
        else if (isBlow(event.kind) || event.kind == EventKind::TrapSprang || event.kind == EventKind::Used)
            shape_ = Delivery::Bolt;
    }

    std::string detected(const Event& event) const {
        const auto word = static_cast<EffectWord>(event.row);
        if (word == EffectWord::DetectSecrets)
            return counted(event.amount, "secret way");
        if (word == EffectWord::DetectTraps)
            return counted(event.amount, "trap");
        if (word == EffectWord::DetectMonsters || word == EffectWord::Sense)
            return event.amount == 1 ? "one monster" : fmt::format("{} monsters", event.amount);
        std::string_view sought = word == EffectWord::DetectMagic ? "magic" : "objects";
        if (event.item.kind)
            sought = pack_.classOf(event.item.kind).name;
        return fmt::format("{} in {}", sought,
                           event.amount == 1 ? "one place" : fmt::format("{} places", event.amount));
    }

    /// An item is used before it is recognised, so it is named by its look.
    std::string usedText(const Event& event) const {
        if (pack_.items[event.item.kind].sealed > 0)
            return fmt::format("get the {} open", kindName(pack_, lore_, event.item.kind));
        const bool learned = std::ranges::any_of(rest_, [&](const Event& later) {
            return later.kind == EventKind::Learned && later.item.kind == event.item.kind;
        });
        return fmt::format("{} {}", useVerb(pack_.classOf(event.item.kind).use),
                           learned ? withArticle(lookName(pack_, lore_, event.item.kind))
                                   : itemPhrase(pack_, lore_, event.item));
    }

    /// What stands for {text}.
    std::string detailOf(const Event& event) const {
        const auto wielded = [&] { return pack_.slots[{event.row}].role == SlotRole::Weapon; };
        const auto burns = [&] { return !wielded() && pack_.items[event.item.kind].fuel > 0; };
        switch (event.kind) {
        case EventKind::Arrived:
            return placeName(pack_, state_.seed, event.amount) +
                   (event.text.empty() ? "" : ": " + event.text);
        case EventKind::Unmasked:
        case EventKind::Uncovered:
        case EventKind::Summoned: return aMonster(event.target);
        case EventKind::Reverted:
        case EventKind::Transformed: return event.target.seen ? aMonster(event.target) : "something unseen";
        case EventKind::BoltFired: return withArticle(boltName(event));
        case EventKind::BoltBounced:
        case EventKind::BoltPassed: return withThe(boltName(event));
        case EventKind::PickedUp:
        case EventKind::Identified: return toUtf8(letterOf(event.item));
        case EventKind::Equipped: return burns() ? "light" : wielded() ? "wield" : "put on";
        case EventKind::Unequipped: return burns() ? "put out" : wielded() ? "put away" : "take off";
        case EventKind::Used: return usedText(event);
        case EventKind::Detected: return detected(event);
        case EventKind::FoundWay:
            return withArticle(pack_.terrain[{static_cast<std::uint16_t>(event.row)}].name);
        case EventKind::Bred: return aMonster(event.target);
        case EventKind::Critical:
            return std::string(
                criticals[std::min(static_cast<std::size_t>(event.amount), criticals.size() - 1)]);
        case EventKind::Welcomed:
            return event.row != 0 ? pack_.classes[{event.row}].name + " shop" : "general store";
        case EventKind::Warned:
            return std::string(dangers[static_cast<std::size_t>(std::clamp(event.amount, 1, 6) - 1)]);
        case EventKind::Overcast:
        case EventKind::ManaDrained: return pack_.rules.manaName;
        case EventKind::Disarmed:
        case EventKind::TrapSet:
        case EventKind::TrapAvoided:
        case EventKind::DugTrap:
        case EventKind::FoundTrap:
        case EventKind::TrapSprang:
        case EventKind::TrapNamed: return withArticle(asItSeems(state_, pack_.traps, {event.row}, 0).name);
        default: return event.text;
        }
    }

    bool repeats(const Event& event) const {
        return previous_ != nullptr && previous_->kind == event.kind && previous_->row == event.row &&
               previous_->target.id == event.target.id;
    }

    /// Whether an event would go unnoticed, or the sentence before or after it already covers it.
    bool goesWithoutSaying(const Event& event) const {
        const auto follows = [&](WordSet<EventKind> kinds) {
            return previous_ != nullptr && kinds.has(previous_->kind) &&
                   previous_->target.id == event.target.id;
        };
        switch (event.kind) {
        case EventKind::BoltBounced: return follows({EventKind::BoltBounced});
        case EventKind::ConditionBegan:
        case EventKind::ConditionEnded: return !pack_.conditions[{event.row}].evident;
        case EventKind::BoltFired: return event.target.hero && follows({EventKind::Cast});
        case EventKind::Teleported: return !event.target.hero && follows({EventKind::Cast});
        case EventKind::PatchCleared: return repeats(event);
        case EventKind::LevelGained: return nextIs(EventKind::LevelGained);

        case EventKind::Hurt:
            return !event.target.seen || nextIs(EventKind::Killed) || repeats(event) ||
                   follows({EventKind::Hit, EventKind::Squeezed, EventKind::Gripped});
        default: return false;
        }
    }

    /// Tells the events that a pack or their context words better than the phrasebook can.
    bool tellSpecially(const Event& event) {
        const bool toHero = event.target.hero;
        constexpr WordSet<EventKind> prose{EventKind::Briefed, EventKind::GoalMet, EventKind::Won};
        if (prose.has(event.kind)) {
            addLines(messages_, state_.turn, phrasingOf(event.kind).tone, event.text);
        } else if (event.kind == EventKind::Killed && event.actor.hero) {
            add(Tone::Good, fmt::format("You kill {}.", nameOf(event.target)));
        } else if (event.kind == EventKind::Hurt && event.row != 0 && !repeats(event)) {
            add(toHero ? Tone::Bad : Tone::Plain,
                fmt::format("The {} strikes {}.", boltName(event), nameOf(event.target)));
        } else if (event.kind == EventKind::PickedUp && toHero &&
                   pack_.classOf(event.item.kind).kept == Keeping::Purse) {
            add(Tone::Good, fmt::format("You find {}.", itemPhrase(pack_, lore_, event.item)));
        } else if ((event.kind == EventKind::ConditionBegan || event.kind == EventKind::ConditionEnded) &&
                   toHero) {
            const Condition& condition = pack_.conditions[{event.row}];
            const bool began = event.kind == EventKind::ConditionBegan;
            add(phrasingOf(event.kind).tone, began ? condition.startMessage : condition.endMessage);
        } else {
            return goesWithoutSaying(event);
        }
        return true;
    }

    /// The phrasebook's, unless the case has plainer words of its own.
    std::string_view patternOf(const Event& event) const {
        const bool toHero = event.target.hero;
        if (event.kind == EventKind::Hurt && toHero && !event.text.empty())
            return event.text;
        if (event.kind == EventKind::Unharmed && toHero && !pack_.elements[{event.row}].foiled.empty())
            return pack_.elements[{event.row}].foiled;
        if (event.kind == EventKind::Swept && event.amount > 0)
            return "You wade in. The water drags at your legs.";
        if (event.kind == EventKind::Cast && !toHero && !pack_.spells[{event.row}].message.empty())
            return pack_.spells[{event.row}].message;
        if (toHero && (event.kind == EventKind::Opened || event.kind == EventKind::StayedShut))
            return doorPattern(event.kind == EventKind::Opened,
                               pack_.terrain[{static_cast<std::uint16_t>(event.row)}].fastening);
        if (event.kind == EventKind::Squeezed && toHero && event.actor.id)
            return state_.hero.swallowed > 0 ? "{actor} is digesting you!" : "{actor} crushes you.";
        if (event.kind == EventKind::TrapSprang && event.row == pack_.rules.pitTrap.value)
            return toHero ? "You fall into {text}!" : "{target} falls into {text}.";
        if (event.kind == EventKind::Transformed && event.target.tame && event.target.seen &&
            pack_.monsters[event.actor.kind].growsInto == event.target.kind)
            return "{actor} grows into {text}.";
        return toHero ? phrasingOf(event.kind).toHero : phrasingOf(event.kind).toMonster;
    }

    std::string agreeing(std::string_view pattern, const Event& event) const {
        const std::string text = isPlural(event.actor) ? inPlural(pattern, "{actor}") : std::string(pattern);
        return isPlural(event.target) ? inPlural(text, "{target}") : text;
    }

    void tellEvent(const Event& event) {
        const bool witnessed = event.target.seen || event.actor.seen || isHeard(event.kind);
        if (!witnessed || tellSpecially(event))
            return;
        const Phrasing& phrasing = phrasingOf(event.kind);
        const TableSchema& table = schemaOf(phrasing.table);
        const std::optional<std::size_t> row = table.rowWithId(pack_, event.row);
        const std::string actor = nameOf(event.actor);
        const bool speaks = phrasing.toMonster.starts_with('"');
        const std::string target = speaks && !event.target.seen ? "a voice" : nameOf(event.target);
        const std::string item = event.item.kind ? itemPhrase(pack_, lore_, event.item) : "";
        const std::string kind = event.item.kind ? kindName(pack_, lore_, event.item.kind) : "";
        const std::string amount = std::to_string(event.amount);
        const std::string detail = detailOf(event);
        const std::array blanks{
            Blank{"{actor}", actor},   Blank{"{target}", target},
            Blank{"{item}", item},     Blank{"{kind}", kind},
            Blank{"{amount}", amount}, Blank{"{row}", row ? table.nameAt(pack_, *row) : ""},
            Blank{"{text}", detail}};
        add(toneOf(event), filledIn(agreeing(patternOf(event), event), blanks));
    }

    const Pack& pack_;
    const GameState& state_;
    const Lore& lore_;
    Events rest_;
    const Event* previous_ = nullptr;
    Delivery shape_ = Delivery::Bolt; ///< Of what was last sent.
    std::vector<Message> messages_;
};

} // namespace

std::vector<Message> narrate(const Game& game, std::span<const Event> events) {
    return Narrator(game).tell(inOrderOfFlight(events));
}

std::vector<Message> greeting(const Game& game) {
    const GameState& state = game.state();
    const Pack& pack = game.pack();
    const LevelPlan& first = pack.levels[state.begunOn];
    const std::string race = state.hero.race ? pack.races[state.hero.race].name + ' ' : "";
    const std::string role = pack.heroes.size() > 1 ? " the " + race + pack.heroes[state.hero.role].name : "";
    const int depth = state.level->depth;
    const std::string entrance = depth > 0 && !state.level->realm
                                     ? "enters the dungeon, " + onDepth(depth)
                                     : "arrives " + inPlace(pack, state.seed, depth);
    std::vector<Message> messages{{state.turn, Tone::Notable,
                                   first.role == LevelRole::Scenario
                                       ? fmt::format("{} takes on \"{}\".", state.heroName, first.name)
                                       : fmt::format("{}{} {}.", state.heroName, role, entrance)}};
    if (const std::string quest = questText(pack, state); !quest.empty())
        messages.push_back({state.turn, Tone::Notable, quest + '.'});
    if (!state.begunOn && depth == pack.rules.topDepth())
        addLines(messages, state.turn, Tone::Notable, pack.rules.prologue);
    addLines(messages, state.turn, Tone::Notable, pack.realms[state.level->realm].greeting);
    addLines(messages, state.turn, Tone::Notable, briefingText(pack, state));
    return messages;
}

} // namespace yendor
