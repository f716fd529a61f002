#include "engine/formats/hack/monster_codes.h"

#include "engine/formats/hack/code_legend.h"
#include "engine/formats/loose/loose_numbers.h"

namespace yendor {
namespace {

constexpr std::array plainCells{&Monster::eaten, &Monster::onStruck, &Monster::onTouch, &Monster::onAmbush,
                                &Monster::whileHolding};

std::vector<const CodeMeaning*> meaningsOf(CodeKind kind, std::string_view letters) {
    std::vector<const CodeMeaning*> found;
    for (const CodeMeaning& meaning : codeMeanings()) {
        if (meaning.kind == kind && meaning.letters == letters)
            found.push_back(&meaning);
    }
    return found;
}

const Monster& modelOf(const CodeMeaning& meaning) {
    return codeLegend().monsters.row(static_cast<std::size_t>(&meaning - codeMeanings().data()));
}

/// Whether a pack's row has the name of the legend's, or had to be told apart from one that does.
bool isNamesake(const Pack& pack, int id, TableId tableId, int legendId) {
    const TableSchema& table = schemaOf(tableId);
    const std::optional<std::size_t> row = table.rowWithId(pack, id);
    const std::string_view wanted =
        table.nameAt(codeLegend(), table.rowWithId(codeLegend(), legendId).value_or(0));
    const std::string_view name = row ? table.nameAt(pack, *row) : "";
    return equalsIgnoringCase(name.substr(0, name.find(" (")), wanted);
}

/// Whether an effect does what one of the legend's does, whatever its amount and odds.
bool isLike(const Pack& pack, const Effect& effect, const Effect& model) {
    if (model.word == EffectWord::Corrode)
        return effect.word == EffectWord::Corrode || effect.word == EffectWord::Rust;
    if (effect.word != model.word)
        return false;
    if (!model.subjects.empty())
        return !effect.subjects.empty() &&
               isNamesake(pack, effect.subjects.front(), wordOf(model.word).subjectTable,
                          model.subjects.front());
    return !model.element || isNamesake(pack, effect.element.value, TableId::Elements, model.element.value);
}

bool isBlow(const Power& power) {
    return power.delivery == Delivery::Blow;
}

Ratio* oddsIn(const Pack& pack, Effects& effects, const Effect& sign) {
    const auto found =
        std::ranges::find_if(effects, [&](const Effect& each) { return isLike(pack, each, sign); });
    return found != effects.end() ? &found->guard.chance : nullptr;
}

/// The chance of the effect, power or trait that is the sign of a meaning; null if the monster lacks it.
Ratio* oddsOf(const Pack& pack, Monster& monster, const Monster& model) {
    if (!model.eaten.empty())
        return oddsIn(pack, monster.eaten, model.eaten.front());
    if (!model.onStruck.empty())
        return oddsIn(pack, monster.onStruck, model.onStruck.front());
    if (model.attacks.empty()) {
        const auto trait = std::ranges::find(monster.traits, model.traits.front().word, &Trait::word);
        return trait != monster.traits.end() ? &trait->amount : nullptr;
    }
    const Effect& sign = model.attacks.front().effects.front();
    // A grip that crushes is one code, and a grip that only holds is another.
    if (sign.word == EffectWord::Grip && model.whileHolding.empty() != monster.whileHolding.empty())
        return nullptr;
    for (Power& power : monster.attacks) {
        Ratio* const odds =
            isBlow(power) == isBlow(model.attacks.front()) ? oddsIn(pack, power.effects, sign) : nullptr;
        if (odds != nullptr)
            return isBlow(power) ? odds : &power.guard.chance;
    }
    return nullptr;
}

/// Takes out the effects that are like the model's, with those that depend on them.
void strip(const Pack& pack, Effects& effects, const Effects& model) {
    Effects kept;
    bool goes = false;
    for (Effect& effect : effects) {
        if (effect.link == Link::Always)
            goes = std::ranges::any_of(model, [&](const Effect& each) { return isLike(pack, effect, each); });
        if (!goes)
            kept.push_back(std::move(effect));
    }
    effects = std::move(kept);
}

void strip(const Pack& pack, Monster& monster, const Monster& model) {
    for (const auto cell : plainCells)
        strip(pack, monster.*cell, model.*cell);
    std::erase_if(monster.traits, [&](const Trait& trait) {
        return std::ranges::any_of(model.traits, [&](const Trait& each) {
            const std::optional<TableId> table = wordOf(each.word).subject;
            return each.word == trait.word &&
                   (!table || isNamesake(pack, trait.subject, *table, each.subject));
        });
    });
    monster.fatalHold = model.fatalHold > 0 ? 0 : monster.fatalHold;
    for (const Power& part : model.attacks) {
        for (Power& power : monster.attacks) {
            if (isBlow(power) != isBlow(part) || oddsIn(pack, power.effects, part.effects.front()) == nullptr)
                continue;
            strip(pack, power.effects, part.effects);
            if (!isBlow(power))
                power = {};
            else if (part.options.has(Option::Sure))
                power.options = {};
        }
    }
    std::erase(monster.attacks, Power{});
}

template <typename List>
List carried(Porter& porter, const List& list) {
    return std::get<List>(porter.carried(CellValue(std::in_place_type<List>, list)));
}

void graft(Porter& porter, Monster& monster, const Monster& model) {
    for (const auto cell : plainCells)
        std::ranges::move(carried(porter, model.*cell), std::back_inserter(monster.*cell));
    for (const Trait& trait : carried(porter, model.traits)) {
        if (std::ranges::count(monster.traits, trait) == 0)
            monster.traits.push_back(trait);
    }
    monster.fatalHold = std::max(monster.fatalHold, model.fatalHold);
    for (Power& part : carried(porter, model.attacks)) {
        for (Effect& effect : part.effects) {
            if (effect.word == EffectWord::Summon)
                effect.subjects = {monster.id.value};
        }
        const auto blow = std::ranges::find_if(monster.attacks, isBlow);
        if (!isBlow(part) || blow == monster.attacks.end()) {
            monster.attacks.push_back(std::move(part));
            continue;
        }
        std::ranges::move(part.effects, std::back_inserter(blow->effects));
        if (part.options.has(Option::Sure))
            blow->options.add(Option::Sure);
    }
}

bool isListed(std::span<const Code> codes, std::string_view letters) {
    return std::ranges::count(codes, letters, &Code::letters) > 0;
}

bool suits(const CodeMeaning& meaning, const Monster& monster, std::span<const Code> codes) {
    const auto harms = [](const Power& power) { return isBlow(power) && power.damage.highest() > 0; };
    return lowered(monster.name).find(meaning.ifNamed) != std::string::npos &&
           (meaning.ifBeside.empty() || isListed(codes, meaning.ifBeside)) &&
           !(meaning.ifHarmless && std::ranges::any_of(monster.attacks, harms));
}

[[noreturn]] void refuse(const Code& code, CodeKind kind) {
    std::string known;
    std::string_view last;
    for (const CodeMeaning& meaning : codeMeanings()) {
        if (meaning.kind == kind && std::exchange(last, meaning.letters) != meaning.letters)
            appendListed(known, meaning.letters);
    }
    fail("{} is no {} code; those are {}", printable(code.letters), capitalized(std::string(nameOf(kind))),
         known);
}

/// A spoiler gives whole percentages, so 33% is no change from 1/3.
bool roundsAlike(Ratio a, Ratio b) {
    const auto percent = [](Ratio ratio) { return (200 * std::int64_t{ratio.top} / ratio.bottom + 1) / 2; };
    return percent(a) == percent(b);
}

void give(Porter& porter, const Pack& pack, Monster& monster, CodeKind kind, const Code& code,
          std::span<const Code> codes) {
    const std::vector<const CodeMeaning*> meanings = meaningsOf(kind, code.letters);
    auto meaning = std::ranges::find_if(
        meanings, [&](const CodeMeaning* each) { return oddsOf(pack, monster, modelOf(*each)) != nullptr; });
    if (meaning == meanings.end()) {
        // The last of a code's meanings suits any monster.
        meaning = std::ranges::find_if(meanings,
                                       [&](const CodeMeaning* each) { return suits(*each, monster, codes); });
        graft(porter, monster, modelOf(**meaning));
    }
    const Monster& model = modelOf(**meaning);
    Ratio* const odds = code.odds ? oddsOf(pack, monster, model) : nullptr;
    if (odds == nullptr || !code.odds || roundsAlike(*odds, *code.odds))
        return;
    const bool ofTrait = model.eaten.empty() && model.onStruck.empty() && model.attacks.empty();
    if (ofTrait && wordOf(model.traits.front().word).amount != TraitAmount::Rate)
        fail("{} is always true of a monster, and takes no odds", code.letters);
    *odds = *code.odds;
}

} // namespace

std::vector<Code> parseCodes(std::string_view text) {
    std::vector<Code> codes;
    if (trimmed(text) == "-" || equalsIgnoringCase(trimmed(text), "none"))
        return codes;
    for (const std::string_view entry : split(text, ',')) {
        if (trimmed(entry).empty())
            continue;
        const std::size_t open = entry.find('(');
        Code& code = codes.emplace_back();
        for (const char letter : trimmed(entry.substr(0, open)))
            code.letters += capitalized(std::string(1, letter));
        if (open == std::string_view::npos)
            continue;
        const std::string_view rest = trimmed(entry.substr(open + 1));
        if (rest.ends_with(')'))
            code.odds = parseRatio(ratioText(trimmed(rest.substr(0, rest.size() - 1))));
        if (!code.odds || code.odds->top < 0 || code.odds->top > code.odds->bottom)
            fail("a code's odds are a chance in brackets, as in PS(13%)");
    }
    return codes;
}

std::optional<std::string> gistOf(std::span<const Code> codes, CodeKind kind) {
    std::string gist;
    for (const Code& code : codes) {
        const std::vector<const CodeMeaning*> meanings = meaningsOf(kind, code.letters);
        if (meanings.empty())
            return std::nullopt;
        appendListed(gist, meanings.back()->gist, " and ");
    }
    return gist;
}

std::vector<std::string_view> codesOf(const Pack& pack, const Monster& monster, CodeKind kind) {
    Monster copy = monster;
    std::vector<std::string_view> found;
    for (const CodeMeaning& meaning : codeMeanings()) {
        if (meaning.kind == kind && std::ranges::count(found, meaning.letters) == 0 &&
            oddsOf(pack, copy, modelOf(meaning)) != nullptr)
            found.push_back(meaning.letters);
    }
    return found;
}

void setCodes(Porter& porter, Pack& pack, std::size_t row, CodeKind kind, std::span<const Code> codes) {
    for (const Code& code : codes) {
        if (meaningsOf(kind, code.letters).empty())
            refuse(code, kind);
    }
    const Monster before = std::as_const(pack).monsters.row(row);
    Monster monster = before;
    for (const std::string_view letters : codesOf(pack, monster, kind)) {
        if (isListed(codes, letters))
            continue;
        for (const CodeMeaning* meaning : meaningsOf(kind, letters))
            strip(pack, monster, modelOf(*meaning));
    }
    for (const Code& code : codes)
        give(porter, pack, monster, kind, code, codes);
    if (monster == before)
        return;
    pack.monsters.rowKeepingName(row) = std::move(monster);
    // Through their text, so that the cells' limits hold.
    const TableSchema& table = schemaOf(TableId::Monsters);
    for (const Column& column : table.columns()) {
        if (column.type == CellType::Phrase)
            table.setCell(pack, row, column, table.cell(pack, row, column));
    }
}

} // namespace yendor
