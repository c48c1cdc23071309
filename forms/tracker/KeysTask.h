#pragma once

#include "forms/tracker/Task.h"

namespace vaward {

/// The tracker's keys.
class KeysTask : public Task
{
public:
    using Task::Task;

protected:
    void build(QBoxLayout &page) override;
};

} // namespace vaward
