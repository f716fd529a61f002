#include "engine/bot/bot.h"

#include "engine/bot/crawl/knowledge/mind.h"
#include "engine/bot/delve/delver.h"

namespace yendor {

Bot::Bot(std::shared_ptr<const Pack> pack) {
    if (bot::delve::isDelved(pack->rules))
        brain_ = std::make_unique<bot::delve::Delver>(std::move(pack));
    else
        brain_ = std::make_unique<bot::crawl::Mind>(std::move(pack));
}

Bot::Bot(const Bot& other) : brain_(other.brain_->clone()) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Bot& Bot::operator=(const Bot& other) {
    return *this = Bot(other);
}

Decision Bot::decide(const HeroView& view) {
    return brain_->decide(view);
}

void Bot::observe(const HeroView& view, const Command& command, std::span<const Percept> percepts) {
    brain_->observe(view, command, percepts);
}

const Deductions& Bot::deductions() const {
    return brain_->deductions;
}

const Encounters& Bot::encounters() const {
    return brain_->encounters;
}

} // namespace yendor
