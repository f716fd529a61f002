#include "engine/copying/porter.h"

#include "engine/content/edits.h"
#include "engine/copying/matches.h"

namespace yendor {
namespace {

/// These only mention other rows, and are no reason to bring them.
constexpr auto mentions =
    std::to_array<std::string_view>({"prey", "in_kit", "also_takes", "bars", "covers", "ruins", "razes",
                                     "ruined_by", "casters", "book", "teaches"});
constexpr TraitSet mentioningTraits{TraitWord::Accompanies, TraitWord::BowsTo, TraitWord::Incenses};

} // namespace

/// Turns a value's references into those of the other pack, and takes out what then has nothing to name.
class Porter::Renumberer {
public:
    Renumberer(Porter& porter, bool brings) : porter_(porter), brings_(brings) {}

    /// What it did beyond renumbering; empty if nothing.
    const std::string& why() const { return why_; }

    void operator()(Reference& row) { row.id = idOf(row, brings_); }
    void operator()(References& rows) { renumber(rows.table, rows.ids, brings_); }

    void operator()(Traits& traits) {
        std::erase_if(traits, [&](const Trait& trait) {
            const std::optional<TableId> table = wordOf(trait.word).subject;
            return table && idOf({*table, trait.subject}, !mentioningTraits.has(trait.word)) == 0;
        });
        for (Trait& trait : traits) {
            if (const std::optional<TableId> table = wordOf(trait.word).subject)
                trait.subject = idOf({*table, trait.subject}, true);
        }
    }

    void operator()(Effects& effects) {
        Effects kept;
        bool leaderWent = false;
        for (Effect& effect : effects) {
            const Link link = effect.link;
            const bool stays = !(leaderWent && link == Link::Then) && carry(effect);
            // What would have followed its failure now always happens.
            if (leaderWent)
                effect.link = Link::Always;
            if (link == Link::Always)
                leaderWent = !stays;
            if (stays)
                kept.push_back(std::move(effect));
        }
        effects = std::move(kept);
    }

    void operator()(Powers& powers) {
        for (Power& power : powers) {
            power.verb = porter_.counterpart(power.verb);
            power.kind = porter_.counterpart(power.kind);
            power.guard.save = porter_.counterpart(power.guard.save);
            (*this)(power.effects);
        }
        std::erase_if(powers, [](const Power& each) { return each == Power{}; });
    }

    void operator()(std::vector<ItemSpec>& kit) {
        for (ItemSpec& spec : kit) {
            spec.kind = porter_.counterpart(spec.kind);
            spec.anyOf.value = idOf({TableId::Classes, spec.anyOf.value}, false);
        }
        std::erase_if(kit, [](const ItemSpec& spec) { return !spec.kind && !spec.anyOf; });
    }

    void operator()(auto& /*namesNothing*/) const {}

private:
    int idOf(Reference row, bool brings) {
        const int id = brings ? porter_.counterpart(row) : porter_.known(row);
        const TableSchema& table = schemaOf(row.table);
        if (const auto position = id == 0 ? table.rowWithId(porter_.from_, row.id) : std::nullopt)
            explain(fmt::format("there is no {} {} here", table.rowNoun(),
                                table.nameAt(porter_.from_, *position)));
        return id;
    }

    void renumber(TableId table, std::vector<int>& ids, bool brings) {
        std::vector<int> kept;
        for (const int old : ids) {
            if (const int id = idOf({table, old}, brings); id != 0)
                kept.push_back(id);
        }
        ids = std::move(kept);
    }

    /// False if nothing is left for it to work on.
    bool carry(Effect& effect) {
        const TableId table = wordOf(effect.word).subjectTable;
        const bool named = !effect.subjects.empty();
        renumber(table, effect.subjects, table != TableId::Slots);
        if (named && effect.subjects.empty())
            return false;
        effect.element = porter_.counterpart(effect.element);
        effect.guard.save = porter_.counterpart(effect.guard.save);
        const Pack& target = porter_.before_;
        if (effect.word == EffectWord::Corrode && !effect.options.has(Option::Anything) &&
            std::ranges::count(effect.subjects, suitSlotOf(target).value) > 0 &&
            std::ranges::none_of(target.items, &ItemKind::rusts)) {
            effect = {.word = EffectWord::Rust,
                      .link = effect.link,
                      .element = effect.element,
                      .guard = effect.guard};
            explain("armour here is weakened by rust, and does not corrode");
        }
        if (effect.word == EffectWord::Shackle && !effect.options.has(Option::Reversed)) {
            for (const std::string_view rule : {"ball_item", "chain_item"})
                porter_.bringRule(rule, "shackle needs it");
        }
        return true;
    }

    void explain(const std::string& text) {
        if (why_.find(text) == std::string::npos)
            appendListed(why_, text, "; ");
    }

    Porter& porter_;
    bool brings_;
    std::string why_;
};

int Porter::copy(Reference row, bool replace) {
    const TableSchema& table = schemaOf(row.table);
    if (!table.rowWithId(from_, row.id))
        fail("{} has no {} #{}.", from_.about.title, table.rowNoun(), row.id);
    const auto done = ids_.find(keyOf(row));
    return done != ids_.end() ? done->second : add(row, true, replace);
}

int Porter::known(Reference row) {
    if (const auto found = ids_.find(keyOf(row)); found != ids_.end())
        return found->second;
    const int id = matchOf(from_, row, before_);
    if (id == 0)
        return 0;
    const TableSchema& table = schemaOf(row.table);
    const std::string_view name = table.nameAt(from_, table.rowWithId(from_, row.id).value_or(0));
    const bool renamed = !equalsIgnoringCase(name, table.nameAt(to_, table.rowWithId(to_, id).value_or(0)));
    notes_.push_back({.step = CopyStep::Matched,
                      .place = {row.table, id},
                      .why = renamed ? fmt::format("it stands for {}", name) : ""});
    return ids_[keyOf(row)] = id;
}

int Porter::counterpart(Reference row) {
    if (row.id == 0 || !schemaOf(row.table).rowWithId(from_, row.id))
        return 0;
    const int id = known(row);
    return id != 0 ? id : add(row, false, false);
}

int Porter::add(Reference row, bool asked, bool replace) {
    const TableSchema& table = schemaOf(row.table);
    const std::string name(table.nameAt(from_, table.rowWithId(from_, row.id).value_or(0)));
    const ClassId itemClass = row.table == TableId::Items ? classFor(from_.items[{row.id}]) : ClassId{};
    std::vector<std::size_t> namesakes = table.names(to_).rowsNamed(name);
    std::erase_if(namesakes, [&](std::size_t each) {
        return itemClass && std::as_const(to_).items.row(each).itemClass != itemClass;
    });
    const auto overwritten = std::ranges::find_if(namesakes, [&](std::size_t each) {
        return replace && !copies_.contains({row.table, table.idAt(to_, each)});
    });

    CopyNote note{asked ? CopyStep::Copied : CopyStep::Brought, {row.table}};
    std::size_t position = 0;
    if (overwritten != namesakes.end()) {
        position = *overwritten;
        note.why = "it takes the place of the pack's own";
    } else if (namesakes.empty()) {
        position = table.add(to_, 0, name);
    } else {
        position = table.add(to_, 0, freshName(to_, table, foreignName(from_, name)));
        note.why =
            fmt::format("the pack has its own {}, which {}", name, asked ? "stays" : "works otherwise");
    }
    if (itemClass)
        to_.items.rowKeepingName(position).itemClass = itemClass;
    const int id = note.place.row = table.idAt(to_, position);
    notes_.push_back(std::move(note));
    loads_.push_back({row, id, asked});
    copies_.emplace(row.table, id);
    return ids_[keyOf(row)] = id;
}

CellValue Porter::carried(CellValue value) {
    std::visit(Renumberer(*this, true), value);
    return value;
}

void Porter::fill(const Load& load) {
    const TableSchema& table = schemaOf(load.source.table);
    const std::size_t source = table.rowWithId(from_, load.source.id).value_or(0);
    const std::size_t row = table.rowWithId(to_, load.id).value_or(0);
    for (const Column& column : table.columns()) {
        if (table.fillsEarly(column) || &column == table.columns().data())
            continue;
        CellValue value = table.value(from_, source, column);
        Renumberer renumberer(*this, std::ranges::count(mentions, column.name) == 0);
        std::visit(renumberer, value);
        table.setCell(to_, row, column, toText(to_, value));
        if (!renumberer.why().empty())
            notes_.push_back({CopyStep::Converted, load.cell(column.name), table.cell(from_, source, column),
                              table.cell(to_, row, column), renumberer.why()});
    }
}

void Porter::bringRule(std::string_view name, const std::string& why) {
    const TableSchema& rules = schemaOf(TableId::Rules);
    const Column& column = *rules.column(name);
    if (rules.value(to_, 0, column) != rules.value(Pack(), 0, column))
        return;
    const CellValue value = carried(rules.value(from_, 0, column));
    adjust(
        {TableId::Rules, 0, std::string(name)}, why,
        [&] { rules.setCell(to_, 0, column, toText(to_, value)); }, CopyStep::Brought);
}

void Porter::bringCorpses() {
    if (to_.rules.corpseItem || !from_.rules.corpseItem)
        return;
    for (const std::string_view rule :
         {"corpse_item", "food_per_weight", "food_per_turn", "tainted_after", "when_tainted", "corpses_last"})
        bringRule(rule, "corpses need it");
}

/// A number in an Imoria monster file can stand for only one row.
void Porter::freeCode(const Load& load) {
    const TableSchema& table = schemaOf(load.source.table);
    const Column* const code = table.column("code");
    const std::size_t own = table.rowWithId(to_, load.id).value_or(0);
    for (std::size_t row = 0; code != nullptr && row < table.size(before_); ++row) {
        if (table.value(before_, row, *code) == table.value(to_, own, *code))
            return adjust(load.cell("code"), fmt::format("{} has that code here", table.nameAt(before_, row)),
                          [&] { table.setCell(to_, own, *code, "0"); });
    }
}

std::vector<CopyNote> Porter::finish() {
    // The list grows as it is read.
    for (std::size_t done = 0; done < loads_.size();) {
        const Load load = loads_[done++];
        fill(load);
        switch (load.source.table) {
        case TableId::Monsters: fitMonster(load); break;
        case TableId::Items: fitItem(load); break;
        case TableId::Classes: fitClass(load); break;
        case TableId::Saves: fitSave(load); break;
        case TableId::Blows: fitBlowKind(load); break;
        default: break;
        }
        freeCode(load);
    }
    for (const Load& load : std::exchange(loads_, {}))
        addCaveats(load);
    return std::exchange(notes_, {});
}

std::string Porter::textAt(const Place& place) const {
    const std::optional<CellAt> cell = cellAt(to_, place);
    return cell ? cell->table.cell(to_, cell->row, cell->column) : std::string();
}

void Porter::adjust(const Place& place, std::string why, const std::function<void()>& change, CopyStep step) {
    std::string before = textAt(place);
    change();
    if (std::string after = textAt(place); after != before)
        notes_.push_back({step, place, std::move(before), std::move(after), std::move(why)});
}

void Porter::warn(const Place& place, std::string text) {
    notes_.push_back({.step = CopyStep::Warned, .place = place, .why = std::move(text)});
}

} // namespace yendor
