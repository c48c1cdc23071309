#pragma once

#include "forms/paper/layout/Block.h"
#include "model/army/Army.h"

#include <QWidget>

namespace vaward {

/// A character's card as it will print, with any cards that it runs on to below it. It is as wide as it is
/// allowed to be, up to the card's size on the screen.
class CardPreview : public QWidget
{
public:
    explicit CardPreview(QWidget *parent = nullptr);

    /// Call again after each edit. It is blank for a character who is not in the army.
    void present(const Army &army, CharacterId character, const DistanceStyle &distances = {});

    /// Shrinks the cards, as far as they stay readable, until the first is no taller than this.
    void fitInto(int height);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    double pixelsPerMillimetre(int width) const;

    paper::Block m_cards;
    int m_widest;
};

} // namespace vaward
