% The process in which a learner's Octave runs. It answers one line of code with one of JSON.
1;

% Nobody is there to answer, and the process has more to do.
function varargout = input(varargin)
  error("mlclass:EOFError", "input() waits for an answer");
end
function keyboard(varargin)
  error("mlclass:EOFError", "keyboard waits for an answer");
end
function pause(varargin)
end
function exit(varargin)
  error("mlclass:SystemExit", "exit was called");
end
function quit(varargin)
  exit();
end

% Nobody is there to look, either. Octave finds these before any file of the same name.
drawing = ["figure clf close subplot plot plot3 scatter surf mesh contour imagesc hold grid axis ", ...
           "xlim ylim xlabel ylabel zlabel title legend drawnow waitbar"];
for name = strsplit(drawing)
  eval(["function varargout = ", name{1}, "(varargin) varargout = cell(1, nargout); end"]);
end

function text = mlclass_quoted(text)
  text = ['"', strrep(strrep(strrep(text, '\', '\\'), '"', '\"'), "\n", '\n'), '"'];
end

function text = mlclass_list(items)
  text = ["[", strjoin(items(:)', ","), "]"];
end

function text = mlclass_numbers(values)
  text = sprintf("%.17g,", values);
  text = ["[", strrep(strrep(text(1:end - 1), "Inf", "Infinity"), "NA", "NaN"), "]"];
end

function text = mlclass_encoded(value, most)
  if ischar(value) && rows(value) <= 1
    text = ['{"shape":[],"values":[', mlclass_quoted(value), "]}"];
  elseif iscellstr(value)
    texts = mlclass_list(cellfun(@mlclass_quoted, value, "UniformOutput", 0));
    text = ['{"shape":', mlclass_numbers(numel(value)), ',"values":', texts, "}"];
  elseif !(isnumeric(value) || islogical(value))
    text = mlclass_quoted(["of the type ", class(value)]);
  elseif iscomplex(value) || numel(value) > most
    text = mlclass_quoted(["a ", typeinfo(value), " of size ", mat2str(size(value))]);
  else
    by_rows = permute(full(double(value)), ndims(value):-1:1);
    text = ['{"shape":', mlclass_numbers(size(value)), ',"values":', mlclass_numbers(by_rows), "}"];
  end
end

% A recording copy of a function calls this after each assignment.
function mlclass_note(assignment, name, value)
  global mlclass_notes;
  if numel(mlclass_notes) > 3000
    error("too many values to record");
  end
  mlclass_notes{end + 1} = sprintf('[%d,"%s",%s]', assignment, name, mlclass_encoded(value, 2000));
end

% sum, mean, max and their kin, with the options that MATLAB has: "all", [1 2] and "omitnan".
function varargout = mlclass_reduce(reduce, A, varargin)
  is = @(options) cellfun(@(each) any(cellfun(@(x) isequal(each, x), options)), varargin);
  is_dimension = true(size(varargin));
  is_dimension(1:min(end, 1)) = !any(strcmp(func2str(reduce), {"max", "min"}));
  everywhere = is({"all", [1 2]}) & is_dimension;
  omits_nan = is({"omitnan"});
  if any(everywhere)
    A = A(:);
    varargin(everywhere) = 1;
  end
  if any(omits_nan) && isvector(A)
    A = A(!isnan(A));
    varargin(omits_nan) = [];
  end
  [varargout{1:max(nargout, 1)}] = reduce(A, varargin{:});
end

function text = mlclass_crash(problem, root)
  text = ['{"kind":', mlclass_quoted(regexprep(problem.identifier, "^mlclass:|.*", "", "once")), ...
          ',"message":', mlclass_quoted(problem.message)];
  for frame = problem.stack(:)'
    if strncmp(frame.file, root, numel(root)) && frame.line > 0
      text = [text, ',"file":', mlclass_quoted(frame.file), ',"line":', num2str(frame.line)];
      break;
    end
  end
  text = [text, "}"];
end

% As many results as it has set: the cost earns its points before there is a gradient to return.
function results = mlclass_results(name, count, inputs)
  global mlclass_notes;
  mlclass_notes = {};
  variables = arrayfun(@(i) sprintf("result%d", i), 1:count, "UniformOutput", 0);
  try
    % Into variables, since for a result that is not set, newer versions put [] into a cell.
    eval(["[", strjoin(variables, ","), "] = feval(name, inputs{:});"]);
    results = eval(["{", strjoin(variables, ","), "}"]);
  catch problem
    if count == 1 || isempty(regexp(problem.message, "undefined|too many outputs", "once"))
      rethrow(problem);
    end
    results = mlclass_results(name, count - 1, inputs);
  end
end

function reply = mlclass_call(root, folder, name, count, inputs)
  global mlclass_notes;
  cd(fullfile(root, folder));
  profile clear;
  profile on;
  try
    results = mlclass_results(name, count, inputs);
    profile off;
    encoded = cellfun(@(result) mlclass_encoded(result, 100000), results, "UniformOutput", 0);
    reply = ['"results":', mlclass_list(encoded), ',"notes":', mlclass_list(mlclass_notes)];
  catch problem
    profile off;
    reply = ['"crash":', mlclass_crash(problem, root)];
  end
  called = {profile("info").FunctionTable.FunctionName};
  reply = ["{", reply, ',"called":["', strjoin(called(cellfun(@isvarname, called)), '","'), '"]}'];
end

function mlclass_serve(marker)
  root = pwd();
  addpath(fullfile(root, ".supplied"), "-end");
  while ischar(request = fgetl(stdin))
    inputs = eval(request);
    reply = "{}";
    if !isempty(inputs)
      reply = mlclass_call(root, inputs{:});
    end
    printf("%s%s\n", marker, reply);
    fflush(stdout);
  end
end

warning("off", "all");
crash_dumps_octave_core(false);
mlclass_serve(argv(){end});
