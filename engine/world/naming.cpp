#include "engine/world/naming.h"

#include "engine/world/grouping.h"

namespace yendor {
namespace {

std::string nounFor(const Pack& pack, const Lore& lore, ItemKindId id, bool known, bool many) {
    const ItemKind& kind = pack.items[id];
    const ItemClass& itemClass = pack.classes[kind.itemClass];
    const ItemLore& dealt = lore.of(id);
    const bool takesS = many && kind.naming != Naming::Plural;
    const std::string inNumber = !takesS ? kind.name : kind.plural.empty() ? kind.name + 's' : kind.plural;
    const std::array blanks{Blank{"{name}{s}", inNumber}, Blank{"{name}", kind.name},
                            Blank{"{s}", many ? "s" : ""}, Blank{"{look}", dealt.look},
                            Blank{"{noun}", pack.appearances[dealt.appearance].noun}};
    const std::string unknownName =
        itemClass.unknownName.empty() ? "{look} " + itemClass.name + "{s}" : itemClass.unknownName;
    std::string noun = filledIn(known ? itemClass.knownName : unknownName, blanks);
    // A pattern can come to nothing, as `{look}` does for a kind that has none.
    if (trimmed(noun).empty())
        noun = known ? inNumber : itemClass.name;
    return noun;
}

bool showsPlus(const Pack& pack, const Item& item) {
    const auto givesPlus = [](const Quality& quality) { return !quality.plus.empty(); };
    return pack.classOf(item.kind).pluses > 0 && (item.plus != 0 || item.damagePlus != 0 ||
                                                  std::ranges::any_of(pack.qualityOf(item.kind), givesPlus));
}

std::string nameOf(const Pack& pack, const Lore& lore, const Item& item, bool kindKnown, bool itemKnown) {
    const ItemClass& itemClass = pack.classOf(item.kind);
    std::string name = item.count > 1 ? fmt::format("{} ", item.count) : "";
    if (itemKnown && showsPlus(pack, item)) {
        name += itemClass.pluses > 1 ? fmt::format("{:+},{:+} ", item.plus, item.damagePlus)
                                     : fmt::format("{:+} ", item.plus);
    }
    if (item.of)
        name += pack.monsters[item.of].name + ' ';
    name += nounFor(pack, lore, item.kind, kindKnown, item.count > 1);
    if (itemKnown && itemClass.use == Use::Zap)
        name += fmt::format(" ({})", counted(item.charges, "charge"));
    if (pack.items[item.kind].fuel > 0)
        name += fmt::format(" ({})", counted(item.charges, "turn"));
    if (item.kind == pack.rules.inkItem)
        name += fmt::format(" ({})", counted(item.charges, "drop"));
    if (item.kind == pack.rules.mapItem && !item.label.empty())
        name += " of " + item.label;
    return name;
}

} // namespace

std::string kindName(const Pack& pack, const Lore& lore, ItemKindId kind) {
    return nounFor(pack, lore, kind, lore.knows(kind), pack.classOf(kind).kept == Keeping::Purse);
}

std::string trueKindName(const Pack& pack, const Lore& lore, ItemKindId kind) {
    return nounFor(pack, lore, kind, true, false);
}

std::string lookName(const Pack& pack, const Lore& lore, ItemKindId kind) {
    return nounFor(pack, lore, kind, false, false);
}

std::string itemName(const Pack& pack, const Lore& lore, const Item& item) {
    return nameOf(pack, lore, item, knowsItem(lore, item), item.known);
}

std::string trueItemName(const Pack& pack, const Lore& lore, const Item& item) {
    return nameOf(pack, lore, item, true, true);
}

std::string itemPhrase(const Pack& pack, const Lore& lore, const Item& item) {
    std::string phrase = itemName(pack, lore, item);
    const Naming naming = knowsItem(lore, item) ? pack.items[item.kind].naming : Naming::Common;
    if (item.count == 1 && naming == Naming::Proper)
        phrase = withThe(phrase);
    else if (item.count == 1 && pack.classOf(item.kind).article)
        phrase = withArticle(phrase, naming);
    const std::string nickname = nicknameOf(pack, lore, item);
    return nickname.empty() ? phrase : phrase + " called " + nickname;
}

std::string nicknameOf(const Pack& pack, const Lore& lore, const Item& item) {
    if (item.kind == pack.rules.mapItem)
        return {};
    return takesLabel(lore, item.kind) ? item.label : lore.of(item.kind).nickname;
}

bool curseIsKnown(const Pack& pack, const Lore& lore, const Item& item) {
    const auto alwaysCursed = [](const Quality& quality) {
        return quality.cursed && quality.chance.certain();
    };
    return item.cursed && (item.curseKnown || (item.known && isGrouped(pack, item.kind)) ||
                           (pack.rules.cursesShowWithKind && lore.knows(item.kind) &&
                            std::ranges::any_of(pack.qualityOf(item.kind), alwaysCursed)));
}

std::string depthName(int depth) {
    return depth > 0 ? fmt::format("depth {}", depth) : "the town";
}

std::string onDepth(int depth) {
    return (depth > 0 ? "on " : "in ") + depthName(depth);
}

std::string calledName(const Pack& pack, const Creature& monster, bool definite) {
    const Monster& kind = pack.monsters[monster.kind];
    const std::string noun = definite ? withThe(kind.name, kind.naming) : kind.name;
    return monster.name.empty() ? noun : fmt::format("{} called {}", noun, monster.name);
}

std::string withHeroName(std::string text, std::string_view heroName) {
    constexpr std::string_view mark = "<gp>";
    constexpr std::size_t longest = 15;
    if (text.find(mark) == std::string::npos)
        return text;
    return replaced(text, mark, toUtf8(fromUtf8(heroName).substr(0, longest)));
}

std::string withArticle(std::string_view name, Naming naming) {
    if (naming != Naming::Common)
        return std::string(name);
    const bool vowel =
        !name.empty() && std::string_view("aeiouAEIOU").find(name.front()) != std::string_view::npos;
    return (vowel ? "an " : "a ") + std::string(name);
}

std::string withThe(std::string_view name, Naming naming) {
    return (naming == Naming::Proper ? "" : "the ") + std::string(name);
}

} // namespace yendor
