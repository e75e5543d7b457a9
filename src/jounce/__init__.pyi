# Written by scripts/reference.py.

from jounce.analyses.comfort.analysis import ComfortResult as ComfortResult
from jounce.analyses.comfort.analysis import comfort as comfort
from jounce.analyses.compare.analysis import CompareResult as CompareResult
from jounce.analyses.compare.analysis import compare as compare
from jounce.analyses.conflict.analysis import ConflictResult as ConflictResult
from jounce.analyses.conflict.analysis import conflict as conflict
from jounce.analyses.derive.analysis import DeriveResult as DeriveResult
from jounce.analyses.derive.analysis import derive as derive
from jounce.analyses.explore.analysis import ExploreResult as ExploreResult
from jounce.analyses.explore.analysis import explore as explore
from jounce.analyses.fit.analysis import FitResult as FitResult
from jounce.analyses.fit.analysis import fit as fit
from jounce.analyses.frequency.analysis import FrequencyResult as FrequencyResult
from jounce.analyses.frequency.analysis import frequency as frequency
from jounce.analyses.frequency.state_space import StateSpace as StateSpace
from jounce.analyses.frequency.state_space import linearize as linearize
from jounce.analyses.optimize.analysis import OptimizeResult as OptimizeResult
from jounce.analyses.optimize.analysis import optimize as optimize
from jounce.analyses.result import Result as Result
from jounce.analyses.road.analysis import RoadResult as RoadResult
from jounce.analyses.road.analysis import road as road
from jounce.analyses.run.analysis import RunResult as RunResult
from jounce.analyses.run.analysis import run as run
from jounce.analyses.run.stepping import Simulation as Simulation
from jounce.analyses.run.stepping import start as start
from jounce.analyses.setup_sheet.analysis import SetupResult as SetupResult
from jounce.analyses.setup_sheet.analysis import setup as setup
from jounce.analyses.verify.analysis import VerifyResult as VerifyResult
from jounce.analyses.verify.analysis import verify as verify
from jounce.errors import InputError as InputError
from jounce.errors import SimulationError as SimulationError
from jounce.models.custom.model import Model as Model
from jounce.models.suspension_step import suspension_step as suspension_step
from jounce.study.loading import load as load
from jounce.study.study import Study as Study

__version__: str
