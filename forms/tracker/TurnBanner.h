#pragma once

#include <QWidget>

namespace vaward {

/// The turn, the side and the phase in large letters, on the dark bar at the top.
class TurnBanner : public QWidget
{
public:
    struct Face
    {
        QString turn;
        /// Empty while it is nobody's turn.
        QString side;
        QColor colour;
        QStringList phases;
        int phase = 0;

        bool operator==(const Face &) const = default;
    };

    static constexpr QColor background{0x22, 0x21, 0x1d};

    explicit TurnBanner(QWidget *parent = nullptr);

    void present(const Face &face);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int paintSide(QPainter &painter, int left) const;
    void paintPhases(QPainter &painter, int left) const;

    Face m_face;
};

} // namespace vaward
