#include "engine/lab/sim/report_csv.h"

#include "engine/formats/tables/delimited.h"

namespace yendor::sim {
namespace {

constexpr std::string_view byteOrderMark = "\uFEFF"; // Without one, some spreadsheets do not take UTF-8.

class FigureLines {
public:
    explicit FigureLines(std::string& text, std::string variant)
        : text_(&text), variant_(std::move(variant)) {}

    void add(std::string_view figure, const std::string& of, const Estimate& estimate,
             std::string_view judgement = {}) {
        appendRecord(*text_, std::array{variant_, std::string(figure), of}, ',');
        text_->pop_back();
        const auto bound = [&](double number) {
            return estimate.bounded() ? fmt::format("{:.6f}", number) : "";
        };
        *text_ += fmt::format(",{:.6f},{},{},{}\n", estimate.value, bound(estimate.low), bound(estimate.high),
                              judgement);
    }

    void add(const Tally& tally, const Pack& pack) {
        add("games", "", {static_cast<double>(tally.games())});
        for (const MeasureEntry& measure : words<Measure>)
            add(measure.name, "", tally.of(measure.value));
        add("median_depth", "", tally.medianDepth());
        const std::vector<DepthFigures> depths = tally.byDepth();
        for (const auto& [name, figure] : {std::pair{"reached_depth", &DepthFigures::reached},
                                           std::pair{"hero_level_at_depth", &DepthFigures::level},
                                           std::pair{"food_at_depth", &DepthFigures::food}}) {
            for (const DepthFigures& row : depths)
                add(name, std::to_string(row.depth), row.*figure);
        }
        for (const KillerFigures& row : tally.killers())
            add("killed_by", row.killer, row.share);
        for (const MonsterFigures& row : tally.monsters()) {
            const std::string& name = pack.monsters[row.kind].name;
            if (row.damage) {
                add("mean_damage", name, *row.damage);
                add("worst_damage", name, {static_cast<double>(row.worstRound)});
            }
            if (row.arrows)
                add("arrows_to_kill", name, *row.arrows);
        }
    }

private:
    std::string* text_;
    std::string variant_;
};

} // namespace

std::string figuresCsv(const Report& report) {
    std::string text = std::string(byteOrderMark) + "pack,figure,of,value,low,high,judgement\n";
    const std::vector<Variant>& variants = report.study().variants;
    for (std::size_t index = 0; index < variants.size(); ++index)
        FigureLines(text, variants[index].name).add(report.tally(index), *variants[index].pack);
    for (std::size_t index = 1; index < variants.size(); ++index) {
        FigureLines lines(text, fmt::format("{} minus {}", variants[index].name, variants.front().name));
        for (const FigureChange& change : report.changes(index))
            lines.add(change.measure ? nameOf(*change.measure) : "killed_by", change.killer,
                      change.difference, nameOf(change.judgement));
    }
    return text;
}

std::string gamesCsv(const Study& study, std::span<const GameEnding> endings) {
    std::string text = std::string(byteOrderMark) + "pack,seed,outcome,depth,turns,hero_level,score,killer\n";
    std::size_t index = 0;
    for (const GameEnding& ending : endings)
        appendRecord(text,
                     std::array{study.variants[index++ % study.variants.size()].name,
                                std::to_string(ending.seed), std::string(nameOf(ending.outcome)),
                                std::to_string(ending.depth), std::to_string(ending.turns),
                                std::to_string(ending.level), std::to_string(ending.score), ending.killer},
                     ',');
    return text;
}

} // namespace yendor::sim
