word = input()
print("YES" if word == word[::-1] else "NO")
