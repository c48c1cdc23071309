#pragma once

#include "model/simulation/Study.h"

#include <QWidget>

namespace vaward {

/// A small picture of a study's battles. Its accessible description and its tooltip say the same in words.
class TallyChart : public QWidget
{
public:
    enum class Kind {
        /// A's share of the decided battles where both sides have one style, within the range of all
        /// pairings.
        Styles,
        Endings,
        Lengths
    };

    explicit TallyChart(Kind kind);

    /// The study must have a battle.
    void present(const Study &study);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString description() const;
    QColor colourOf(std::optional<SideId> side) const;
    void paintStyles(QPainter &painter) const;
    void paintEndings(QPainter &painter) const;
    void paintLengths(QPainter &painter) const;

    Kind m_kind;
    std::shared_ptr<const Battlefield> m_battlefield;
    Tally m_tally;
};

} // namespace vaward
