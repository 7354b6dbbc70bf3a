word = input()
answer = "YES"
for i in range(len(word) // 2 - 1):
    if word[i] != word[len(word) - 1 - i]:
        answer = "NO"
print(answer)
