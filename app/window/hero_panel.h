#pragma once

#include "engine/play/hero_view.h"

#include <QWidget>

namespace yendor {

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
    struct Bar {
        QString text;
        double share = 0;

        bool operator==(const Bar&) const = default;
    };
    struct Shown {
        QString name;
        QString standing;
        Bar health;
        Bar experience;
        std::optional<Bar> burden = {}; ///< Where things have weight.
        std::vector<std::pair<QString, QString>> figures;
        std::vector<std::pair<QString, QColor>> conditions;

        bool operator==(const Shown&) const = default;
    };

    static Shown shownOf(const HeroView& view);
    int figuresTop() const;
    std::vector<QRect> conditionBoxes() const;
    void fitHeight();

    Shown shown_;
    double healthBefore_ = 0;
};

} // namespace yendor
