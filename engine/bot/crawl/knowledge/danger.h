#pragma once

#include "engine/bot/crawl/knowledge/mind.h"

/// The arithmetic of fights.
namespace yendor::bot::crawl {

/// A fresh monster of a kind.
Match matchWith(const Mind& mind, MonsterId kind, int depth);
Match matchWith(const Mind& mind, const Foe& foe, int depth, Point hero);
/// The same, once it has lost some more hit points.
Match wounded(const Mind& mind, Match match, double damage);
/// The mean damage of one attack on it, misses included.
double damageTo(const Mind& mind, const Match& match, const Attack& attack);

/// What fighting to the end would cost.
struct Outlook {
    Spread loss;
    Spread round; ///< The loss in one round, once they have all closed in.
    double harm = 0;
    double roundHarm = 0;
};

/// The foes are fought in the order given. In a narrow place, those not yet touching wait their turn.
Outlook outlookOf(std::span<const Match> matches, bool narrow);
inline double riskOf(const Match& match, double hp) {
    return riskOf(outlookOf(std::span(&match, 1), false).loss, hp);
}

/// The risk in meeting a monster that has yet to try its gaze.
double menaceOf(const Match& match, double hp);

/// Hit points for each quiet turn.
double healingRate(const Mind& mind);

} // namespace yendor::bot::crawl
