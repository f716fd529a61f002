#include "engine/input/question.h"

namespace yendor {

Prompt promptFor(const QuestionView& question, const Pack& pack) {
    switch (question.kind) {
    case QuestionKind::None: break;
    case QuestionKind::Identify:
        return {
            .kind = PromptKind::Item, .text = question.text, .items = question.items, .refusal = "Waste it"};
    case QuestionKind::Nickname: return {.kind = PromptKind::Text, .text = question.text, .refusal = "Skip"};
    case QuestionKind::Aim:
        return {.kind = PromptKind::Direction, .text = question.text, .aiming = true, .refusal = "Anywhere"};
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
    return {.kind = CommandKind::Answer,
            .direction = answer.direction,
            .item = answer.item,
            .monster =
                question.kind == QuestionKind::Genocide ? question.monsters.at(answer.choice) : MonsterId{},
            .text = answer.text};
}

} // namespace yendor
