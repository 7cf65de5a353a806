// Chooses the instances that are worth a trial. Their number grows with the square of the optional
// parts at most, and is capped.
#ifndef ASMFORM_ANALYSIS_SEARCH_EXPLORE_H
#define ASMFORM_ANALYSIS_SEARCH_EXPLORE_H

#include "analysis/instances/model.h"

// Returns whether the instance round-trips. Some are not valid. Each is good only during the call.
typedef bool InstanceVisitor(void *user, const Choice *instance);

// The model must have its variants.
void explore(const Model *model, InstanceVisitor *visit, void *user);

#endif
