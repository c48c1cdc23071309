#pragma once

#include <QWidget>

#include <optional>

namespace vaward {

/// The turn, the side and the phase in large letters, on the dark bar at the top.
class TurnBanner : public QWidget
{
    Q_OBJECT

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

    /// Where that phase was last painted; empty if there was no room for it.
    QRect rectOf(int phase) const { return m_phaseRects.value(phase); }

signals:
    /// Another than the present one was clicked.
    void phaseChosen(int phase);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    int paintSide(QPainter &painter, int left) const;
    void paintPhases(QPainter &painter, int left);
    std::optional<int> otherPhaseAt(QPoint position) const;

    Face m_face;
    QList<QRect> m_phaseRects;
};

} // namespace vaward
