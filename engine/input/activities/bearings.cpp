#include "engine/input/activities/bearings.h"

#include "engine/input/lookup/places.h"

namespace yendor {

bool isInTheDark(const HeroView& view) {
    const Senses senses(view);
    const auto shows = [&](Point step) {
        const Point cell = view.position() + step;
        return !view.bounds().contains(cell) || senses.sees(cell);
    };
    return view.pack().rules.sight == Vision::LineOfSight && senses.sees(view.position()) &&
           !std::ranges::all_of(straightSteps, shows);
}

void Bearings::watch(const Outcome& outcome, const HeroView& view) {
    if (!isOf(view) || std::ranges::count(outcome.events, EventKind::Arrived, &Event::kind) > 0)
        begin(view);
    glance(view);
    Leaving& left = notes_[view.position()].left;
    if (!Senses(view).remembersObjectAt(view.position()))
        left = Leaving::None;
    else if (left != Leaving::NoRoom)
        left = Leaving::Passed;
    for (const Event& event : outcome.events)
        noteDeed(event, view);
}

void Bearings::takeStock(const HeroView& view) {
    if (!isOf(view))
        begin(view);
    glance(view);
    // A friend who was in the way is given another chance to move.
    std::erase_if(sitters_,
                  [&](const Sitter& sitter) { return !sitter.hostile && Senses(view).sees(sitter.at); });
    News known;
    noteObjects(view, known);
    noteSitters(view);
    chart(view, view.bounds(), known);
}

Bearings::News Bearings::survey(const HeroView& view) {
    News news;
    noteObjects(view, news);
    noteSitters(view);
    chart(view, Senses(view).reach(), news);
    return news;
}

bool Bearings::leaves(const Senses& senses, Point object) const {
    const Leaving left = note(object).left;
    if (left == Leaving::NoRoom)
        return senses.load() >= fullLoad_ && senses.spare() <= fullSpare_;
    return left != Leaving::None;
}

void Bearings::addSitter(const SensedMonster& monster, const HeroView& view) {
    if (std::ranges::count(sitters_, monster.at, &Sitter::at) == 0)
        sitters_.push_back(
            {monster.id, monster.at, creatureName(monster.at, view), monster.stance == Stance::Hostile});
}

void Bearings::accept(Resort resort) {
    wades_ = wades_ || resort == Resort::Wade;
    pushes_ = pushes_ || resort == Resort::Push;
    for (Note& each : notes_.cells()) {
        if (resort == Resort::Force)
            each.defiant = false;
        else if (resort == Resort::Revisit)
            each.charted = each.beside = each.trodden = false;
    }
}

void Bearings::begin(const HeroView& view) {
    *this = {};
    depth_ = view.depth();
    notes_ = Grid<Note>(view.bounds().width(), view.bounds().height());
    glance(view);
    noteHearsay(view);
    std::vector<SensedObject> objects;
    const Senses senses(view);
    senses.objects(objects, [&](Point cell) { return !senses.sees(cell); });
    for (const SensedObject& object : objects)
        notes_[object.at].left = Leaving::Unseen;
}

void Bearings::glance(const HeroView& view) {
    const Senses senses(view);
    const Point here = view.position();
    Rect::around(here, 1).clippedTo(view.bounds()).forEach([&](Point cell) {
        if (!senses.sees(cell))
            return;
        notes_[cell].beside = true;
        notes_[cell].glimpsed = senses.remembered(cell) ? TerrainId{} : view.cell(cell).terrain;
    });
    if (senses.sees(here) && !isInTheDark(view))
        notes_[here].trodden = true;
}

/// Where rock leaves no mark, a map does not show which corridors have been walked.
void Bearings::noteHearsay(const HeroView& view) {
    const Pack& pack = view.pack();
    if (pack.terrain[pack.rules.rockTerrain].glyph != U' ')
        return;
    const Grid<TerrainId>& memory = Senses(view).memory();
    memory.bounds().forEach([&](Point cell) {
        if (Note& each = notes_[cell]; memory[cell] && !each.beside && !each.charted)
            each.hearsay = true;
    });
}

void Bearings::noteDeed(const Event& event, const HeroView& view) {
    const bool byHero = event.target.hero || event.actor.hero;
    switch (event.kind) {
    case EventKind::Mapped: noteHearsay(view); break;
    case EventKind::TollDemanded: creditor_ = event.target.id; break;
    case EventKind::TollPaid:
    case EventKind::TollDodged: creditor_ = {}; break;
    case EventKind::Thrown:
        if (byHero && !view.pack().items[event.item.kind].bundle.empty() &&
            std::ranges::count(shot_, event.item.kind) == 0)
            shot_.push_back(event.item.kind);
        break;
    case EventKind::Dropped:
        if (byHero)
            std::erase(shot_, event.item.kind);
        break;
    case EventKind::PackFull:
    case EventKind::TooHeavy:
        if (byHero) {
            notes_[view.position()].left = Leaving::NoRoom;
            fullLoad_ = Senses(view).load();
            fullSpare_ = Senses(view).spare();
        }
        break;
    default: break;
    }
}

void Bearings::noteObjects(const HeroView& view, News& news) {
    const Senses senses(view);
    std::vector<SensedObject> objects;
    senses.objects(objects, [&](Point cell) { return senses.sees(cell); });
    Senses::Survey survey(senses);
    for (const SensedObject& object : objects) {
        Note& each = notes_[object.at];
        if (each.left != Leaving::Passed && each.left != Leaving::NoRoom) {
            const bool own =
                survey.recognisesObjectAt(object.at) && std::ranges::count(shot_, object.guise.kind) == 0;
            each.left = own ? Leaving::Own : Leaving::None;
        }
        if (!each.charted && each.left == Leaving::None)
            news.objects.push_back(object);
    }
}

void Bearings::noteSitters(const HeroView& view) {
    const Senses senses(view);
    std::vector<SensedMonster> monsters;
    senses.monsters(monsters);
    std::erase_if(sitters_, [&](const Sitter& sitter) {
        const auto now = std::ranges::lower_bound(monsters, sitter.id, {}, &SensedMonster::id);
        return now != monsters.end() && now->id == sitter.id ? now->at != sitter.at : senses.sees(sitter.at);
    });
    std::vector<Thing> things; // Listed only if there is a new one to name.
    ByCell named(things, view.bounds());
    ByCell seated(sitters_, view.bounds());
    for (const SensedMonster& monster : monsters) {
        if (!monster.inSight || monster.stance != Stance::Hostile || !staysPut(monster, view.pack()) ||
            seated.find(monster.at) != nullptr)
            continue;
        if (things.empty())
            things = view.monsters();
        sitters_.push_back(
            {monster.id, monster.at, creatureName(*named.find(monster.at), view.pack()), true});
    }
}

void Bearings::chart(const HeroView& view, Rect cells, News& news) {
    const Pack& pack = view.pack();
    const Senses senses(view);
    const Grid<TerrainId>& memory = senses.memory();
    const bool rockShows = pack.terrain[pack.rules.rockTerrain].glyph != U' ';
    Senses::Survey survey(senses);
    cells.forEach([&](Point cell) {
        Note& each = notes_[cell];

        if (each.left != Leaving::None && senses.sees(cell) && !survey.remembersObjectAt(cell))
            each.left = Leaving::None;
        if (!memory[cell] && !each.glimpsed && !rockShows && senses.sees(cell))
            each.glimpsed = view.cell(cell).terrain;
        if (each.charted || !(memory[cell] || each.glimpsed))
            return;
        each.charted = news.ground = true;
        if (const Terrain& terrain = pack.terrain[memory[cell]];
            terrain.stairs || (terrain.id && terrain.id == pack.rules.gateTerrain))
            news.way = cell;
    });
}

} // namespace yendor
