#include "editor/odds/odds.h"

#include "editor/base/qt_text.h"

#include <set>

namespace yendor {
namespace {

constexpr int fullFights = Duel{}.fights;
constexpr int curveFights = 2000;
constexpr int roughFights = 500; ///< Fills a column at once.
constexpr int mostCurvePoints = 24;
constexpr int leastCurveLevels = 10;
constexpr std::size_t versionsKept = 6;
constexpr std::size_t mostDuelsKept = 20'000;

/// The experience table's levels, or an even spread of them.
std::set<int> curveLevels(const Rules& rules, int assumed) {
    const int top = std::clamp(static_cast<int>(rules.experienceLevels.size()) + 1,
                               std::max(leastCurveLevels, assumed), highestContenderLevel);
    std::set<int> levels{assumed, top};
    for (int level = 1; level < top; level += (top - 1) / mostCurvePoints + 1)
        levels.insert(level);
    return levels;
}

} // namespace

Odds::Odds(PackDocument& document, QObject* parent)
    : QObject(parent), document_(&document), followed_(document.sharedPack()),
      followedSaved_(document.saved()) {
    connect(&document, &PackDocument::replaced, this, &Odds::forgetPack);
    connect(&document, &PackDocument::changed, this, &Odds::followEdit);
    connect(&document, &PackDocument::problemsChanged, this, &Odds::followCheck);
}

void Odds::watch(std::vector<MonsterId> monsters) {
    watched_ = std::move(monsters);
    schedule();
}

void Odds::study(MonsterId monster) {
    studied_ = monster;
    schedule();
}

void Odds::assume(Contender contender) {
    contender.level = std::clamp(contender.level, 0, highestContenderLevel);
    if (std::exchange(assumed_, contender) == contender)
        return;
    savedLevels_.reset();
    usualLevels_.reset();
    followCheck();
}

bool Odds::isBlocked() const {
    return !document_->isOpen() || hasErrors(document_->problems());
}

void Odds::forgetPack() {
    results_.clear();
    shown_.clear();
    usualLevels_.reset();
    assumed_.hero = {};
    assumed_.race = {};
}

void Odds::followEdit() {
    // Working them out visits every saved monster, and most edits leave all that they depend on alone.
    const std::shared_ptr<const Pack> before = std::exchange(followed_, document_->sharedPack());
    const bool sameSaved = std::exchange(followedSaved_, document_->saved()) == document_->saved();
    if (!sameSaved || before->rules != followed_->rules || before->heroes != followed_->heroes)
        usualLevels_.reset();
    followCheck();
}

void Odds::followCheck() {
    schedule();
    Q_EMIT changed();
}

Contender Odds::contenderAt(int depth) const {
    const Pack& pack = document_->pack();
    // Among the saved monsters, so that editing one never moves the others' figures.
    if (!usualLevels_)
        usualLevels_.emplace(pack, document_->saved()->monsters, assumed_.hero);
    // With a town to buy them in, nobody goes deep in the arms that they began with. Nor does anyone have the
    // best that there is.
    return usualLevels_->suit({pack.heroes.contains(assumed_.hero) ? assumed_.hero : HeroId{}, assumed_.level,
                               pack.races.contains(assumed_.race) ? assumed_.race : RaceId{},
                               pack.rules.town ? depth / 2 : 0},
                              depth);
}

Contender Odds::contenderFor(MonsterId monster) const {
    return contenderAt(firstDepthOf(document_->pack(), monster));
}

int Odds::savedLevelFor(MonsterId monster) const {
    const Pack& saved = *document_->saved();
    if (!saved.monsters.contains(monster))
        return contenderFor(monster).level;
    if (std::exchange(levelled_, document_->saved()) != document_->saved() || !savedLevels_)
        savedLevels_.emplace(saved, assumed_.hero);
    return savedLevels_->suit(assumed_, firstDepthOf(saved, monster)).level;
}

QString Odds::assumptionFor(MonsterId monster) const {
    const Pack& pack = document_->pack();
    const Contender contender = contenderFor(monster);
    return tr("level %1 %2 with %3")
        .arg(QString::number(contender.level), nameText(titleOf(pack, contender)),
             contender.kitDepth > 0 ? tr("the best plain arms of depth %1").arg(contender.kitDepth)
                                    : tr("the starting kit"));
}

std::optional<Odds::Figure> Odds::figureFor(MonsterId monster) const {
    if (isBlocked() || !document_->pack().monsters.contains(monster))
        return std::nullopt;
    for (const int fights : {fullFights, roughFights}) {
        if (const DuelTally* const tally = tallyFor(requestFor(monster, fights)))
            return Figure{shown_[monster] = *tally, fights != fullFights};
    }
    const auto old = shown_.find(monster);
    return old != shown_.end() ? std::optional(Figure{old->second, true}) : std::nullopt;
}

std::optional<Odds::Curve> Odds::curveFor(MonsterId monster, Version version) const {
    if (version == Version::Saved && (vetted_ != document_->saved() || !savedIsPlayable_))
        return std::nullopt;
    Curve curve;
    for (const Request& request : curveRequests(monster, version)) {
        const DuelTally* const tally = tallyFor(request);
        if (tally == nullptr)
            return std::nullopt;
        curve[request.duel.contender.level] = *tally;
    }
    return curve;
}

Odds::Request Odds::requestFor(MonsterId monster, int fights) const {
    return {document_->sharedPack(), {monster, contenderFor(monster), fights}};
}

std::vector<Odds::Request> Odds::curveRequests(MonsterId monster, Version version) const {
    const bool saved = version == Version::Saved;
    const std::shared_ptr<const Pack>& pack = saved ? document_->saved() : document_->sharedPack();
    if (isBlocked() || !pack->monsters.contains(monster) || (saved && !savedIsPlayable_.value_or(false)))
        return {};
    const Contender assumed = contenderFor(monster);
    const std::set<int> stated{assumed.level, savedLevelFor(monster)};
    std::set<int> levels = curveLevels(document_->pack().rules, *stated.rbegin());
    levels.insert(*stated.begin());
    std::vector<Request> requests;
    for (const int level : levels) {
        const Contender contender{assumed.hero, level, assumed.race, assumed.kitDepth};
        requests.push_back({pack, {monster, contender, stated.contains(level) ? fullFights : curveFights}});
    }
    return requests;
}

/// Most urgent first.
std::vector<Odds::Request> Odds::wanted() const {
    std::vector<Request> requests;
    const auto want = [&](MonsterId monster, int fights) {
        if (document_->pack().monsters.contains(monster) &&
            tallyFor(requestFor(monster, fullFights)) == nullptr)
            requests.push_back(requestFor(monster, fights));
    };
    want(studied_ || watched_.empty() ? studied_ : watched_.front(), fullFights);
    for (const MonsterId monster : watched_)
        want(monster, roughFights);
    for (const Version version : {Version::Edited, Version::Saved})
        std::ranges::move(curveRequests(studied_, version), std::back_inserter(requests));
    for (const MonsterId monster : watched_)
        want(monster, fullFights);
    return requests;
}

const DuelTally* Odds::tallyFor(const Request& request) const {
    const auto versions = results_.find(request.duel);
    if (versions == results_.end())
        return nullptr;
    const auto found = std::ranges::find_if(
        versions->second, [&](const Result& result) { return result.footprint.holdsIn(*request.pack); });
    return found != versions->second.end() ? &found->tally : nullptr;
}

void Odds::vetSaved() {
    if (std::exchange(vetted_, document_->saved()) == document_->saved())
        return;
    savedIsPlayable_.reset();
    checker_.run([pack = vetted_](const std::stop_token& /*stop*/) { return !hasErrors(checkPack(*pack)); },
                 [this](bool playable) {
                     savedIsPlayable_ = playable;
                     followCheck();
                 });
}

/// One duel at a time, so that each figure shows as soon as it can and the order can change at any moment.
void Odds::schedule() {
    if (studied_)
        vetSaved();
    const std::vector<Request> requests =
        document_->isChecked() && !isBlocked() ? wanted() : std::vector<Request>();
    const auto next =
        std::ranges::find_if(requests, [this](const Request& each) { return tallyFor(each) == nullptr; });
    if (next == requests.end()) {
        running_.reset();
        fighter_.cancel();
    } else if (std::exchange(running_, *next) != *next) {
        fighter_.run(
            [request = *next](const std::stop_token& stop) {
                return Result{Footprint(request.pack, request.duel), fight(request.pack, request.duel, stop)};
            },
            [this, duel = next->duel](Result result) { keep(duel, std::move(result)); });
    }
}

void Odds::keep(const Duel& duel, Result result) {
    if (results_.size() >= mostDuelsKept)
        results_.clear();
    std::vector<Result>& versions = results_[duel];
    // The oldest gives way, unless it is the saved version's, which every later edit is compared with.
    if (versions.size() >= versionsKept)
        versions.erase(versions.end() - (versions.back().footprint.holdsIn(*document_->saved()) ? 2 : 1));
    versions.insert(versions.begin(), std::move(result));
    running_.reset();
    followCheck();
}

} // namespace yendor
