#pragma once

#include "forms/common/Page.h"
#include "forms/tracker/tasks/Task.h"

namespace vaward {

QList<KeyUse> trackerKeys();

/// Lists the tracker's keys.
class KeysTask : public Task
{
public:
    using Task::Task;

protected:
    void build(QBoxLayout &page) override;
};

} // namespace vaward
