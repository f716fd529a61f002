#include "engine/input/recall/recall.h"

namespace yendor {

bool Recall::note(MonsterId kind, const NoteKey& key, int value) {
    const auto [entry, isNew] = kinds_[kind].try_emplace(key, value);
    if (isNew)
        return true;
    int& held = entry->second;
    const int before = held;
    switch (wordOf(key.note).pooling) {
    case Pooling::Sum: held = capped(std::int64_t{held} + value); break;
    case Pooling::Least: held = std::min(held, value); break;
    case Pooling::Most: held = std::max(held, value); break;
    }
    return held != before;
}

const Recall::Notes& Recall::of(MonsterId kind) const {
    static const Notes none;
    const auto found = kinds_.find(kind);
    return found != kinds_.end() ? found->second : none;
}

int Recall::figure(MonsterId kind, Note note) const {
    const Notes& notes = of(kind);
    const auto found = notes.find({note});
    return found != notes.end() ? found->second : 0;
}

int Recall::worstRound(MonsterId kind) const {
    return std::max(figure(kind, Note::WorstMelee), figure(kind, Note::WorstSpell));
}

std::optional<int> Recall::roundsToKill(MonsterId kind, int hp) const {
    const int worst = worstRound(kind);
    return worst > 0 ? std::optional(std::max(hp - 1, 0) / worst + 1) : std::nullopt;
}

} // namespace yendor
