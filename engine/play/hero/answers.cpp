#include "engine/play/hero/answers.h"

#include "engine/play/combat/death.h"
#include "engine/play/effects/conditions.h"
#include "engine/play/effects/effects.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/movement.h"
#include "engine/play/hero/refusals.h"
#include "engine/play/hero/wizardry.h"
#include "engine/play/items/crafts.h"
#include "engine/play/items/item_actions.h"
#include "engine/play/items/wishes.h"
#include "engine/play/trade/escort.h"
#include "engine/play/travel/course.h"

namespace yendor {
namespace {

bool isImmortal(const Monster& kind) {
    return contains(kind.traits, TraitWord::Eternal) || contains(kind.traits, TraitWord::WinsGame) ||
           contains(kind.traits, TraitWord::Reforms);
}

void identifyChoice(Scene& scene, Question question, ItemId id) {
    Item* const item = findItem(scene.hero.items, id);
    if (item == nullptr)
        return;
    identifyItem(scene, *item);
    if (question.more-- > 0 && !identifiable(scene.pack, scene.state, question.classes).empty())
        scene.state.question = std::move(question);
}

void wipeOut(Scene& scene, MonsterId chosen, bool bySymbol) {
    const Pack& pack = scene.pack;
    const char32_t glyph = pack.monsters[chosen].glyph;
    for (const Monster& kind : pack.monsters) {
        if (kind.id == chosen ||
            (bySymbol && kind.glyph == glyph && isMortalKind(pack, *scene.state.lore, kind.id)))
            extinguish(scene, kind.id);
    }
    if (bySymbol && pack.heroes[scene.hero.role].glyph == glyph)
        kill(scene, scene.hero, {}, "a careless genocide");
}

/// A place where the hero cannot stand sends it anywhere.
void teleportTo(Scene& scene, std::optional<Point> cell) {
    if (cell == scene.hero.at)
        return;
    if (!cell || !isLandingPlace(scene, *cell)) {
        teleport(scene, scene.hero);
        return;
    }
    scene.tell(EventKind::Teleported, scene.hero);
    relocate(scene, scene.hero, *cell);
}

} // namespace

std::string whyBadName(const std::string& text) {
    if (fromUtf8(text).size() > longestName)
        return fmt::format("A name can have at most {} characters.", longestName);
    return unless(printable(text) == text, "A name cannot hold control characters.");
}

bool isMortalKind(const Pack& pack, const Lore& lore, MonsterId kind) {
    return !lore.of(kind).extinct && !isImmortal(pack.monsters[kind]);
}

std::string whyBadAnswer(const Pack& pack, const GameState& state, const Command& command) {
    switch (state.question.kind) {
    case QuestionKind::None: return "Nothing is being asked.";
    case QuestionKind::Identify:
        return unless(!command.item || std::ranges::count(identifiable(pack, state, state.question.classes),
                                                          command.item) > 0,
                      "There is nothing to learn about that in this way.");
    case QuestionKind::Genocide:
        if (command.monster && !pack.monsters.contains(command.monster))
            return "There is no such monster.";
        return unless(!isImmortal(pack.monsters[command.monster]), "Those cannot be wiped out.");
    case QuestionKind::Nickname:
    case QuestionKind::Name: return whyBadName(command.text);
    case QuestionKind::Locate:
        return unless(trimmed(command.text).empty() || !kindsCalled(pack, *state.lore, command.text).empty(),
                      "There is no such thing. Name an item or a class, as in \"food\".");
    case QuestionKind::Wish:
        return unless(trimmed(command.text).empty() || (command.text.size() <= longestWriting &&
                                                        parseWish(pack, *state.lore, command.text)),
                      "There is no such thing. Name an item, as in \"2 food rations\".");
    case QuestionKind::Scry:
    case QuestionKind::Place:
        return unless(!command.at || state.level->map->terrain.contains(*command.at), "That is off the map.");
    case QuestionKind::Depth: return unless(command.count >= 0, "There is no such depth.");
    case QuestionKind::Choose:
        return unless(!command.item || std::ranges::count(workable(pack, state.hero, state.question.craft),
                                                          command.item) > 0,
                      "It would do nothing to that.");
    case QuestionKind::Write:
        return unless(command.count == 0 ||
                          std::ranges::count(inscriptionsOf(pack, state), ItemKindId{command.count},
                                             &Inscription::kind) > 0,
                      "You cannot write that.");
    case QuestionKind::Aim:
    case QuestionKind::Retire: break;
    }
    return {};
}

void answer(Scene& scene, const Command& command) {
    const Question question = std::exchange(scene.state.question, {});
    switch (question.kind) {
    case QuestionKind::None: break;
    case QuestionKind::Identify: identifyChoice(scene, question, command.item); break;
    case QuestionKind::Genocide:
        if (command.monster && question.more > 0)
            summonKind(scene, command.monster, scene.hero.at, question.more);
        else if (command.monster)
            wipeOut(scene, command.monster, question.bySymbol);
        break;
    case QuestionKind::Nickname:
        if (Item spent{.kind = question.item}; !trimmed(command.text).empty())
            nickname(scene, spent, command.text);
        break;
    case QuestionKind::Aim:
        if (!scene.state.agenda.empty()) {
            Task& task = scene.state.agenda.back();
            task.direction = task.cause.heading = aimed(scene, scene.hero, command.direction);
        }
        break;
    case QuestionKind::Wish:
        if (const std::optional<Wish> wish = parseWish(scene.pack, *scene.state.lore, command.text))
            grant(scene, *wish);
        break;
    case QuestionKind::Place: teleportTo(scene, command.at); break;
    case QuestionKind::Scry: beginVision(scene, command.at, question.more); break;
    case QuestionKind::Locate: locateItems(scene, command.text); break;
    case QuestionKind::Depth: sendToDepth(scene, command.count > 0 ? command.count : question.more); break;
    case QuestionKind::Name: giveName(scene, command.text); break;
    case QuestionKind::Choose:
        if (command.item)
            workOn(scene, scene.hero, command.item, question.craft, question.more);
        break;
    case QuestionKind::Write: inscribe(scene, {command.count}); break;
    case QuestionKind::Retire:
        if (command.count != 1)
            win(scene);
        break;
    }
}

} // namespace yendor
