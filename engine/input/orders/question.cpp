#include "engine/input/orders/question.h"

namespace yendor {
namespace {

constexpr std::size_t depthDigits = 4;
constexpr int playOn = 1; ///< The count that puts off retiring.

Prompt writingPrompt(const QuestionView& question, const Pack& pack) {
    std::vector<Choice> choices;
    choices.reserve(question.inscriptions.size());
    for (const Inscription& each : question.inscriptions) {
        const ItemClass& itemClass = pack.classOf(each.kind);
        choices.push_back({0, each.name, itemClass.glyph, itemClass.color,
                           each.ink > 0 ? fmt::format("{} ink", each.ink) : "no ink"});
    }
    return {.kind = PromptKind::Choice,
            .text = question.text,
            .choices = withDistinctKeys(std::move(choices)),
            .refusal = "Nothing"};
}

/// In order, and each once.
std::vector<std::string> tidied(std::vector<std::string> names) {
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
}

/// By the pack's table, so that they tell nothing of how things look in this game.
std::vector<std::string> namesOfKinds(const Pack& pack) {
    std::vector<std::string> names;
    for (const ItemKind& kind : pack.items) {
        if (kind.id == pack.rules.corpseItem)
            continue;
        // A noun that goes with the look is not known, and the bare name will do.
        std::string name = pack.classOf(kind.id).knownName;
        using Filling = std::pair<std::string_view, std::string_view>;
        for (const auto& [blank, filling] : {Filling("{s}", ""), Filling("{name}", kind.name)}) {
            if (const std::size_t at = name.find(blank); at != std::string::npos)
                name.replace(at, blank.size(), filling);
        }
        names.push_back(name.find('{') == std::string::npos ? name : kind.name);
    }
    return tidied(std::move(names));
}

std::vector<std::string> namesOfClasses(const Pack& pack) {
    std::vector<std::string> names;
    for (const ItemKind& kind : pack.items)
        names.push_back(pack.classOf(kind.id).name);
    return tidied(std::move(names));
}

} // namespace

Prompt promptFor(const QuestionView& question, const Pack& pack) {
    switch (question.kind) {
    case QuestionKind::None: break;
    case QuestionKind::Identify:
    case QuestionKind::Choose:
        return {
            .kind = PromptKind::Item, .text = question.text, .items = question.items, .refusal = "Waste it"};
    case QuestionKind::Nickname: return {.kind = PromptKind::Text, .text = question.text, .refusal = "Skip"};
    case QuestionKind::Aim:
        return {.kind = PromptKind::Direction, .text = question.text, .aiming = true, .refusal = "Anywhere"};
    case QuestionKind::Wish:
        return {.kind = PromptKind::Text,
                .text = question.text,
                .refusal = "Waste it",
                .longest = longestWriting,
                .suggestions = namesOfKinds(pack)};
    case QuestionKind::Name:
        return {.kind = PromptKind::Text, .text = question.text, .refusal = "Say nothing"};
    case QuestionKind::Place: return {.kind = PromptKind::Cell, .text = question.text, .refusal = "Anywhere"};
    case QuestionKind::Scry: return {.kind = PromptKind::Cell, .text = question.text, .refusal = "Waste it"};
    case QuestionKind::Locate:
        return {.kind = PromptKind::Text,
                .text = question.text,
                .refusal = "Waste it",
                .suggestions = namesOfClasses(pack)};
    case QuestionKind::Depth:
        return {
            .kind = PromptKind::Number, .text = question.text, .refusal = "Anywhere", .longest = depthDigits};
    case QuestionKind::Retire:
        // Not y and n, which someone who is still attacking may well be pressing.
        return {.kind = PromptKind::Choice,
                .text = question.text,
                .choices = {{U'r', "Retire"}, {U'p', "Play on"}},
                .refusal = "Not yet"};
    case QuestionKind::Write: return writingPrompt(question, pack);
    case QuestionKind::Genocide: {
        std::vector<Choice> choices;
        choices.reserve(question.monsters.size());
        for (const MonsterId kind : question.monsters)
            choices.push_back({pack.monsters[kind].glyph, pack.monsters[kind].name});
        return {.kind = PromptKind::Choice,
                .text = question.text,
                .choices = withDistinctKeys(std::move(choices)),
                .refusal = "Waste it"};
    }
    }
    return {};
}

Command commandFor(const QuestionView& question, const Answer& answer) {
    if (question.kind == QuestionKind::Retire)
        return answer.choice == 0 ? Command{CommandKind::Answer} : declining(question);
    if (question.kind == QuestionKind::Write)
        return {.kind = CommandKind::Answer, .count = question.inscriptions.at(answer.choice).kind.value};
    return {.kind = CommandKind::Answer,
            .direction = answer.direction,
            .item = answer.item,
            .monster =
                question.kind == QuestionKind::Genocide ? question.monsters.at(answer.choice) : MonsterId{},
            .text = answer.text,
            .at = answer.at,
            .count = answer.count};
}

Command declining(const QuestionView& question) {
    return {.kind = CommandKind::Answer, .count = question.kind == QuestionKind::Retire ? playOn : 0};
}

} // namespace yendor
