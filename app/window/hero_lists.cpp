#include "app/window/hero_lists.h"

#include "app/window/listings.h"
#include "editor/qt_text.h"
#include "engine/input/casting.h"

namespace yendor {
namespace {

ListRow rowFor(const Choice& choice, Action action, bool askedFor) {
    const Emphasis open = askedFor ? Emphasis::Offered : Emphasis::Plain;
    return {.key = toQt(choice.key),
            .glyph = choice.glyph,
            .color = choice.color,
            .text = toQt(choice.label),
            .note = toQt(choice.note),
            .emphasis = choice.barred ? Emphasis::Dimmed : open,
            .answer = choice.key,
            .action = action};
}

ListRow headingWithKey(const QString& title, const HeroView& view, Action action, const QString& verb) {
    const QString keys = toQt(keymapOf(view).keysFor({action}));
    return {.text = title,
            .note = keys.isEmpty() ? keys : keys + " or a click " + verb,
            .emphasis = Emphasis::Heading};
}

} // namespace

std::vector<ListRow> spellRows(const HeroView& view) {
    std::vector<ListRow> rows;
    for (const Choice& spell : spellChoices(view))
        rows.push_back(rowFor(spell, Action::Cast, false));
    return rows;
}

std::vector<ListRow> equipmentRows(const HeroView& view) {
    const std::vector<PackEntry> carried = view.inventory();
    std::vector<ListRow> rows;
    for (const Slot& slot : view.pack().slots) {
        const auto entry = std::ranges::find(carried, slot.id, &PackEntry::slot);
        if (entry == carried.end())
            rows.push_back({" ", U'·', {0x8F98A8}, "nothing", toQt(slot.name), Emphasis::Dimmed});
        else
            rows.push_back(
                {toQt(entry->letter), entry->glyph, entry->color, toQt(entry->name), toQt(slot.name)});
    }
    const HeroSheet sheet = view.sheet();
    rows.push_back(headingRow("In all"));
    rows.push_back({.text = "Armour", .note = grouped(sheet.armor)});
    rows.push_back({.text = "Blows in a round", .note = grouped(sheet.blows)});
    return rows;
}

std::vector<ListRow> signRows(const Pack& pack) {
    std::vector<ListRow> rows;
    for (const Building& building : pack.buildings) {
        const Terrain& door = pack.terrain[building.door];
        if (building.service != Service::House)
            rows.push_back({.glyph = door.glyph, .color = door.color, .text = levelTitle(building.name)});
    }
    return rows;
}

std::vector<ListRow> counterRows(const Counter& counter, const HeroView& view, const Prompt& prompt) {
    const Pack& pack = view.pack();
    std::vector<ListRow> rows;
    if (!counter.keeper.empty())
        rows.push_back({.text = toQt(capitalized(counter.keeper)), .emphasis = Emphasis::Dimmed});
    for (const auto& [favor, text] : counter.services) {
        rows.push_back({.key = toQt(keymapOf(view).keysFor({actionFor(favor)})),
                        .text = toQt(text),
                        .note = favor.cost > 0 ? grouped(favor.cost) + " gold" : QString(),
                        .emphasis = view.whyNot({favor.command}).empty() ? Emphasis::Plain : Emphasis::Dimmed,
                        .action = actionFor(favor)});
    }
    if (!counter.stock.empty())
        rows.push_back(headingWithKey("For sale", view, Action::Buy, "buys"));
    for (const Choice& ware : wareChoices(counter, view))
        rows.push_back(rowFor(ware, Action::Buy, prompt.deals && prompt.kind == PromptKind::Choice));
    if (!counter.bids.empty())
        rows.push_back(headingWithKey("Wanted from you", view, Action::Sell, "sells"));
    for (const auto& [entry, quote] : counter.bids) {
        rows.push_back(rowFor({entry.letter, entry.name, entry.glyph, entry.color, priceText(quote)},
                              Action::Sell, prompt.deals && prompt.kind == PromptKind::Item));
    }
    return rows;
}

} // namespace yendor
