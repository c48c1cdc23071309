#pragma once

#include "forms/tracker/tasks/Task.h"

namespace vaward {

/// The card of a picked unit or character: its figures, and all that it and its characters can do.
class PieceTask : public Task
{
public:
    PieceTask(TaskPanel &tasks, PieceCode code);

    QList<PieceCode> picked() const override { return {m_code}; }
    bool outlastsHits() const override { return true; }
    bool wantsOpponent(const PieceCode &code) const override;
    bool pick(const PieceCode &code) override;

protected:
    void build(QBoxLayout &page) override;

private:
    void addPiece(QBoxLayout &page, const Piece &piece);

    PieceCode m_code;
};

} // namespace vaward
