#pragma once

#include "editor/charts/plot.h"
#include "engine/lab/contender.h"

#include <stop_token>

/// The lab's figures as charts and sentences. None of this touches a widget, so any thread can do it.
namespace yendor {

/// A chart, and what it comes to in words.
struct Exhibit {
    Plot plot;
    QString note;
};

/// A line for the edited pack and, if it is not the same, a dashed one for the saved pack.
std::vector<Series> beforeAndAfter(std::map<int, double> saved, std::map<int, double> edited);

/// These two take any packs, but for `whenFound`'s edited one, which must have no errors.
Exhibit whereItAppears(const Pack& saved, const Pack& edited, MonsterId monster,
                       const std::stop_token& stop = {});
Exhibit whenFound(const Pack& saved, const Pack& edited, ItemKindId item, const std::stop_token& stop);
/// The hero's wins at each depth with an item wielded or worn, beside those with the starting kit. It is
/// empty for an item that is neither. The edited pack must have no errors.
Exhibit whatItIsWorth(const Pack& saved, const std::shared_ptr<const Pack>& edited, ItemKindId item,
                      Contender assumed, const std::stop_token& stop);

} // namespace yendor
