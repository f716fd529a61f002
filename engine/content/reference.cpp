#include "engine/content/reference.h"

#include "engine/content/schema.h"

namespace yendor {
namespace {

std::string optionsOf(Options options) {
    std::string text;
    for (const auto& option : words<Option>) {
        if (options.has(option.value))
            text += fmt::format("{}{}", text.empty() ? " (" : ", ", option.name);
    }
    return text.empty() ? text : text + ')';
}

std::string argument(Need need, std::string_view what) {
    if (need == Need::No)
        return {};
    return need == Need::Required ? fmt::format(" <{}>", what) : fmt::format(" [<{}>]", what);
}

std::string formOf(const EffectEntry& effect) {
    return std::string(effect.name) + argument(effect.subjects, schemaOf(effect.subjectTable).rowNoun()) +
           argument(effect.amount, "dice") + (effect.takesBonus ? " [bonus <n>]" : "") +
           optionsOf(effect.options);
}

std::string formOf(const DeliveryEntry& delivery) {
    return std::string(delivery.name) + optionsOf(delivery.options);
}

std::string formOf(const TraitEntry& trait) {
    std::string form(trait.name);
    if (trait.subject)
        form += argument(Need::Required, schemaOf(*trait.subject).rowNoun());
    if (trait.amount != TraitAmount::None)
        form += trait.amount == TraitAmount::Rate ? " <rate>" : " [<n>]";
    return form;
}

std::string formOf(const Word<Option>& option) {
    return std::string(option.name);
}

template <Named Enum>
std::string wordSection(std::string_view title) {
    std::string text = fmt::format("\n## {}\n\n| Word | Meaning |\n|---|---|\n", title);
    for (const auto& word : words<Enum>)
        text += fmt::format("| `{}` | {} |\n", formOf(word), word.help);
    return text;
}

std::string tableSection(const TableSchema& table) {
    Pack blank;
    if (!table.single())
        table.add(blank, 0, "");
    std::string text = fmt::format(
        "\n## Table `{}`\n\n| Field | Default | Values | Meaning |\n|---|---|---|---|\n", table.name());
    for (const Column& column : table.columns()) {
        const std::string usual = table.cell(blank, 0, column);
        std::string values =
            column.low != Column{}.low ? fmt::format("{} to {}", column.low, column.high) : "";
        for (const ChoiceWord& word : column.choices())
            appendListed(values, word.name);
        text += fmt::format("| `{}` | {} | {} | {} |\n", column.name, usual.empty() ? "" : '`' + usual + '`',
                            values, column.explanation);
    }
    return text;
}

} // namespace

std::string referencePage() {
    std::string page =
        "# Pack reference\n\n"
        "The vocabulary and the fields of a pack; [Packs](packs.md) explains how they are written.\n"
        "This page is made from the engine's own descriptions. After changing one, run\n"
        "`YENDOR_REWRITE=1 build/tests/content/content_test`.\n";
    page += wordSection<Delivery>("Deliveries");
    page += wordSection<EffectWord>("Effects");
    page += wordSection<Option>("Options");
    page += wordSection<TraitWord>("Traits");
    for (const TableSchema* table : allTables())
        page += tableSection(*table);
    return page;
}

} // namespace yendor
