#pragma once

#include "editor/theme/theme.h"
#include "engine/play/hero_view.h"

#include <QWidget>

#include <variant>

namespace yendor {

struct SpokenPart;

/// The hero's name, bars, figures and conditions.
class HeroPanel : public QWidget {
public:
    HeroPanel();

    void present(const HeroView& view);
    /// Stops showing the hit points lost so far as a fresh wound.
    void age();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Either kind is looked up as it is painted, so that it follows the theme.
    using Dye = std::variant<theme::Paint, Color>;
    using Badges = std::vector<std::pair<QString, Dye>>;

    struct Bar {
        QString name;
        QString text;
        double share = 0;
        Dye dye = theme::muted;
        float strength = 0;

        bool operator==(const Bar&) const = default;
    };
    using Figures = std::vector<std::pair<QString, QString>>;
    struct Shown {
        QString name;
        QString standing;
        QString calling = {};       ///< Race and class, where there are races.
        QString clock = {};         ///< Or the realm, whose name is too long to go with the standing.
        std::vector<Bar> bars = {}; ///< Hit points first.
        Figures stats = {};         ///< Where there are too many to go among the figures.
        Figures figures = {};
        QString errand = {};
        Badges conditions = {};
        bool endangered = false; ///< Its health is low.

        bool operator==(const Shown&) const = default;
    };

    Shown shownOf(const HeroView& view) const;
    static std::vector<Bar> barsOf(const HeroSheet& sheet, const Pack& pack);
    static Badges conditionsOf(const HeroSheet& sheet, const Pack& pack);
    std::vector<SpokenPart> spokenParts() const;
    double health() const { return shown_.bars.empty() ? 0 : shown_.bars.front().share; }
    int barsTop() const;
    int statsTop() const;
    int figuresTop() const;
    int figureColumns() const;
    int errandTop() const;
    std::vector<QRect> conditionBoxes() const;
    void fitHeight();
    void paintBars(QPainter& painter, QRect box) const;
    void paintFigures(QPainter& painter, QRect box) const;

    Shown shown_;
    double healthBefore_ = 0;
    int lowHealth_; ///< As the settings have it.
};

} // namespace yendor
