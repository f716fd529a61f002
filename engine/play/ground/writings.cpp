#include "engine/play/ground/writings.h"

#include "engine/play/hero/steps.h"
#include "engine/play/items/belongings.h"

namespace yendor {
namespace {

constexpr int lettersPerPlus = 2;

/// A spent wand and a dull blade do no better than a finger.
Script scriptOf(const Pack& pack, const Item* tool) {
    const Script script = tool != nullptr ? pack.items[tool->kind].writes : Script::Dust;
    if (script == Script::Dust)
        return script;
    const bool spent = script == Script::Carved
                           ? tool->plus <= pack.rules.dullestPlus
                           : pack.classOf(tool->kind).use == Use::Zap && tool->charges == 0;
    return spent ? Script::Dust : script;
}

} // namespace

bool hasWardWord(Scene& scene, Point cell) {
    const Writing* const writing = thingAt(scene.level().writings, cell);
    return writing != nullptr && !scene.rules.wardWord.empty() &&
           lowered(writing->text).find(lowered(scene.rules.wardWord)) != std::string::npos;
}

void wearAway(Scene& scene, Point cell, int letters) {
    Writing* const writing = thingAt(scene.level().writings, cell);
    if (writing == nullptr)
        return;
    if (writing->script != Script::Dust)
        letters = scene.roll.chance({1, 1 + scene.rules.hardWear / (letters + 1)}, "words wear") ? 1 : 0;
    std::u32string text = fromUtf8(writing->text);
    for (; letters > 0 && !text.empty(); --letters) {
        char32_t& letter = scene.roll.pick(text, "worn letter");
        letter = letter == U'?' || letter == U' ' ? U' ' : U'?';
    }
    writing->text = std::string(trimmed(toUtf8(text)));
    std::erase_if(scene.level().writings, [](const Writing& each) { return each.text.empty(); });
}

void scuff(Scene& scene, int more) {
    if (thingAt(scene.level().writings, scene.hero.at) != nullptr && !isAloft(scene.hero))
        wearAway(scene, scene.hero.at, scene.roll.dice(scene.rules.dustWear, "words wear") + more);
}

std::string legibleWriting(const GameState& state) {
    const Writing* const writing = thingAt(state.level->writings, state.hero.at);
    if (writing == nullptr || state.hero.swallowed > 0 ||
        (state.hero.has(TraitWord::Blind) && writing->script == Script::Dust))
        return {};
    return writing->text;
}

void readWriting(Scene& scene) {
    if (std::string text = legibleWriting(scene.state); !text.empty())
        scene.tell(EventKind::ReadWriting, scene.hero, std::move(text));
}

std::string whyNoEngraving(const GameState& state, const Command& command) {
    const Item* const tool = findItem(state.hero.items, command.item);
    if (command.item && tool == nullptr)
        return "You do not have that.";
    if (state.hero.swallowed > 0 || isAloft(state.hero))
        return "You cannot reach the floor.";
    if (trimmed(command.text).empty())
        return "There is nothing to write.";
    if (fromUtf8(command.text).size() > longestWriting || printable(command.text) != command.text)
        return fmt::format("There is room for {} plain characters.", longestWriting);
    return {};
}

Ratio engrave(Scene& scene, const Command& command) {
    Item* const tool = findItem(scene.hero.items, command.item);
    const Script script = scriptOf(scene.pack, tool);
    Writing* writing = thingAt(scene.level().writings, scene.hero.at);
    if (writing != nullptr && writing->script != Script::Dust && script == Script::Dust) {
        scene.say("What is cut into the floor here cannot be written over in dust.");
        // With a tool the try takes time, since it tells something about that.
        return tool != nullptr ? oneAction : noTime;
    }
    std::u32string text = fromUtf8(trimmed(command.text));
    int turns = 0;
    if (script == Script::Carved) {
        const int edge = std::min(tool->plus - scene.rules.dullestPlus, static_cast<int>(longestWriting));
        const int letters = std::min(static_cast<int>(text.size()), edge * lettersPerPlus + 1);
        text.resize(static_cast<std::size_t>(letters));
        tool->plus -= letters / lettersPerPlus;
        turns = letters - 1;
    } else if (script == Script::Burned) {
        tool->charges = std::max(tool->charges - 1, 0);
    }
    scene.tell(EventKind::Wrote, scene.hero, toUtf8(text));
    if (toUtf8(text) != trimmed(command.text))
        scene.say("Your blade is too blunt to cut the rest.");
    if (script == Script::Burned)
        learnKind(scene, tool->kind);

    if (writing == nullptr)
        writing = &scene.level().writings.emplace_back(Writing{scene.hero.at});
    // Dust is wiped first; harder words are added to, and lose their beginning when there is no more room.
    if (writing->script != Script::Dust)
        text.insert(0, fromUtf8(writing->text));
    text.erase(0, text.size() - std::min(text.size(), longestWriting));
    writing->text = toUtf8(text);
    writing->script = std::max(script, writing->script);
    return actionAndTurns(scene, turns);
}

} // namespace yendor
