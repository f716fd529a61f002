#include "editor/saves/save_map.h"

#include "editor/base/accessible.h"
#include "editor/base/qt_text.h"
#include "editor/saves/open_save.h"
#include "engine/input/describe/surroundings.h"

namespace yendor {
namespace {

constexpr std::array backToFront{Topic::Writing, Topic::Trap,    Topic::Item,
                                 Topic::Pursuer, Topic::Monster, Topic::Hero};

bool isOnMap(const Subject& subject) {
    return subject.at && (subject.key.topic == Topic::Pursuer || subject.fact("place") != nullptr);
}

QString stateOf(const Subject& subject) {
    const Fact* const journey = subject.fact("journey");
    if (const Fact* const due = subject.fact("due"); journey != nullptr && due != nullptr)
        return tr("%1, due on turn %2").arg(translated(journey->text), toQt(due->text));
    const Fact* const hp = subject.fact("hit points");
    const Fact* const most = subject.fact("max hit points");
    if (hp != nullptr && most != nullptr)
        return tr("%1 of %2 hit points").arg(toQt(hp->text), toQt(most->text));
    const Fact* const state = subject.fact(subject.key.topic == Topic::Writing ? "text" : "state");
    return state != nullptr ? translated(printable(state->text)) : QString();
}

} // namespace

MapScene sceneOf(const Game& game, const Dossier& dossier) {
    const HeroView view(game);
    if (dossier.knowledge == Knowledge::Hero)
        return sceneOf(view);
    const Pack& pack = game.pack();
    const Level& level = *levelAt(game.state(), dossier.depth);
    const bool withHero = level.depth == view.depth();
    const Rect bounds = level.map->terrain.bounds();
    MapScene scene{.cells = Grid<SceneCell>(bounds.width(), bounds.height()),
                   .torch = withHero ? std::optional(view.position()) : std::nullopt};
    scene.setRealm(pack, level.realm);
    bounds.forEach([&](Point at) {
        const Terrain& terrain = terrainAt(pack, *level.map, at);
        scene.cells[at] =
            SceneCell::of(pack, pack.terrain[apparent(terrain)], !withHero || view.cell(at).inSight);
        if (terrain.looksLike)
            scene.sprites.push_back(
                {at, pack.terrain[terrain.hides ? terrain.hides : terrain.id].glyph, secretInk});
    });
    for (const Topic topic : backToFront) {
        for (const Subject& subject : dossier.subjects) {
            if (subject.key.topic == topic && isOnMap(subject) && subject.glyph != 0)
                scene.sprites.push_back({subject.at.value_or(Point{}), subject.glyph, subject.color});
        }
    }
    return scene;
}

SaveMap::SaveMap(OpenSave& save) : save_(&save) {
    setObjectName("saveMap");
    setAccessibleName(tr("Map at this turn"));
    expose(this, {.role = QAccessible::Canvas, .description = [this] {
                      QStringList sentences;
                      if (save_->isOpen() && !save_->elsewhere()) {
                          for (const std::string& sentence : describeSurroundings(HeroView(save_->game())))
                              sentences << translated(sentence);
                      }
                      return sentences.join(' ');
                  }});
    connect(save_, &OpenSave::replaced, this, [this] { framed_ = {}; });
    connect(save_, &OpenSave::changed, this, &SaveMap::refresh);
    connect(save_, &OpenSave::selected, this, &SaveMap::showSelection);
    connect(this, &MapCanvas::hoverChanged, this, &SaveMap::showCard);
    connect(this, &MapCanvas::cellClicked, this, &SaveMap::pick);
}

void SaveMap::refresh() {
    if (!save_->isOpen())
        return;
    MapScene scene = sceneOf(save_->game(), save_->dossier());
    const std::pair frame(save_->dossier().depth, save_->knowledge());
    if (std::exchange(framed_, frame) != frame) {
        explored_ = {};
        chosenCell_.reset();
    }
    explored_ = extended(explored_, scene);
    const GameState& state = save_->game().state();
    setScene(std::move(scene),
             Focus{save_->elsewhere() ? levelAt(state, frame.first)->leftAt : state.hero.at, explored_});
    showSelection();
    showCard();
}

void SaveMap::showSelection() {
    const std::optional<SubjectKey>& key = save_->selection();
    if (key)
        chosenCell_.reset();
    const Subject* const subject = key ? save_->dossier().find(*key) : nullptr;
    const std::optional<Point> cell = subject != nullptr ? subject->at : chosenCell_;
    std::vector<Mark> marks;
    for (const Subject& each : save_->dossier().subjects) {
        if (each.key.topic == Topic::Pursuer && each.at)
            marks.push_back({*each.at});
    }
    if (cell)
        marks.push_back({*cell, true});
    setMarks(std::move(marks));
    if (cell && zoom())
        reveal(Rect::around(*cell, 0));
}

std::vector<const Subject*> SaveMap::subjectsAt(Point cell) const {
    std::vector<const Subject*> found;
    for (const Topic topic : backToFront) {
        for (const Subject& subject : save_->dossier().subjects) {
            if (subject.key.topic == topic && subject.at == cell && isOnMap(subject))
                found.insert(found.begin(), &subject);
        }
    }
    return found;
}

void SaveMap::showCard() {
    const std::optional<Point> cell = hoveredCell();
    const std::vector<const Subject*> here = cell ? subjectsAt(*cell) : std::vector<const Subject*>();
    if (!cell || here.empty())
        return setCard(std::nullopt);
    const Subject& top = *here.front();
    CellCard card{*cell, top.glyph, top.color, translatedName(top.name), stateOf(top)};
    for (const Subject* const under : std::span(here).subspan(1))
        card.lines.push_back({tr("on %1").arg(translatedName(under->name))});
    setCard(std::move(card));
}

/// Clicking again goes on to what is underneath.
void SaveMap::pick(Point cell) {
    const std::vector<const Subject*> here = subjectsAt(cell);
    if (here.empty()) {
        chosenCell_ = save_->editing() ? std::optional(cell) : std::nullopt;
        save_->select(std::nullopt);
        showSelection();
        return;
    }
    const auto current = std::ranges::find(here, save_->selection(), &Subject::key);
    const bool again = current != here.end() && std::next(current) != here.end();
    Q_EMIT picked((again ? *std::next(current) : here.front())->key);
}

} // namespace yendor
